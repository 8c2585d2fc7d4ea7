{ 200 000 nested calls of more than 256 bytes each. }
procedure show(left: longint; best: int64);
var x: int64; shown: string;
begin
  if left = 0 then exit;
  read(x); if x > best then best := x;
  str(best, shown); write(shown, ' ');
  show(left - 1, best); shown := ''
end;
var n: longint;
begin read(n); show(n, low(int64)) end.
