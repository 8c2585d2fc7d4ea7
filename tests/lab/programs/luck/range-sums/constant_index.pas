var
  sums: array[1..200000] of int64;
  n, q, i, l, r: longint;
begin
  read(n, q);
  sums[0] := 0;
  for i := 1 to n do begin read(sums[i]); sums[i] := sums[i] + sums[i - 1] end;
  for i := 1 to q do begin read(l, r); writeln(sums[r] - sums[l - 1]) end
end.
