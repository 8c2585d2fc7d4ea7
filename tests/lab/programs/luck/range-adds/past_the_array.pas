{$R-}
var
  change: array[1..200000] of int64;
  n, q, i, l, r: longint;
  x, sum: int64;
begin
  read(n, q);
  for i := 1 to q do begin
    read(l, r, x);
    change[l] := change[l] + x;
    change[r + 1] := change[r + 1] - x
  end;
  sum := 0;
  for i := 1 to n do begin sum := sum + change[i]; write(sum, ' ') end
end.
