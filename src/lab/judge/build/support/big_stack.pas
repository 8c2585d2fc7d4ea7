{ Linked in with --wrap=PASCALMAIN: starts the program on a stack of 512 MiB. For x86-64 only. }
unit big_stack;

{$asmmode att}

interface

implementation

const size = 512 * 1024 * 1024;

var stack: array[1..size] of byte;

procedure real_main; external name '__real_PASCALMAIN';

procedure wrap_main; assembler; nostackframe; public name '__wrap_PASCALMAIN';
asm
  leaq stack(%rip), %rsp
  addq $size, %rsp
  andq $-16, %rsp
  call real_main
end;

end.
