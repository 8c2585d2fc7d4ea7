var a: array[1..1000] of longint;
    n, i, best, second: longint;
begin
  read(n);
  for i := 1 to n do read(a[i]);
  best := a[1];
  second := 0;
  for i := 2 to n do begin
    if a[i] > best then begin second := best; best := a[i] end
    else if a[i] > second then second := a[i];
    write(second, ' ');
  end;
end.
