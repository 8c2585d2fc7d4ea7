var s: string;
    z: array[0..500000] of longint;
    n, i, l, r: longint;
begin
  readln(s);
  n := length(s);
  z[0] := n; l := 0; r := 0;
  for i := 1 to n - 1 do begin
    z[i] := 0;
    if i < r then if z[i - l] < r - i then z[i] := z[i - l] else z[i] := r - i;
    while (i + z[i] < n) and (s[z[i] + 1] = s[i + z[i] + 1]) do inc(z[i]);
    if i + z[i] > r then begin l := i; r := i + z[i] end;
  end;
  for i := 0 to n - 1 do write(z[i], ' ');
end.
