var
  s: string;
  n, i, cur, best: longint;
begin
  readln(n);
  readln(s);
  cur := 0;
  for i := 1 to length(s) do
    if s[i] = 'E' then inc(cur);
  best := n;
  for i := 1 to length(s) do
  begin
    if s[i] = 'E' then dec(cur);
    if cur < best then best := cur;
    if s[i] = 'W' then inc(cur);
  end;
  writeln(best);
end.
