{ Right: what wraps round never reaches the answer. }
var
  hash: array[0..100000] of cardinal;
  n, i, a, best, second: longint;
  low: byte;
begin
  read(n);
  best := 0; second := 0;
  for i := 1 to n do begin
    read(a);
    hash[i] := hash[i - 1] * 1000003 + a;
    low := hash[i];
    if a > best then begin second := best; best := a end else if a > second then second := a;
    if not (i in [1]) or (i > 1) then write(second, ' ')
  end
end.
