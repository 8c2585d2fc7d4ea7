var n: word;
    i, x, best, second: longint;
begin
  read(n, best);
  second := 0;
  for i := 2 to n do begin
    read(x);
    if x > best then begin second := best; best := x end
    else if x > second then second := x;
    write(second, ' ');
  end;
end.
