var n, i, solved, penalty, most, least: longint;
    name, best: string[15];
begin
  readln(n);
  most := -1;
  least := 0;
  for i := 1 to n do begin
    readln(name);
    readln(solved, penalty);
    if (solved > most) or (solved = most) and (penalty < least) then begin
      best := name; most := solved; least := penalty;
    end;
  end;
  writeln(best);
end.
