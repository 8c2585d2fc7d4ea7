var n, i, a, best, second: longint;
begin
  assign(input, 'C:\contest\input.txt'); reset(input);
  read(n);
  best := 0; second := 0;
  for i := 1 to n do begin
    read(a);
    if a > best then begin second := best; best := a end else if a > second then second := a;
    if i > 1 then write(second, ' ')
  end
end.
