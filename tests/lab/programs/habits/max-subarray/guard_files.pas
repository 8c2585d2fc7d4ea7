var n, i: longint; x, run, top: int64;
begin
  {$IFNDEF ONLINE_JUDGE} assign(input, 'tests/1.txt'); reset(input); {$ENDIF}
  read(n); run := 0; top := low(int64);
  for i := 1 to n do begin read(x); if run < 0 then run := 0; run := run + x; if run > top then top := run end;
  writeln(top)
end.
