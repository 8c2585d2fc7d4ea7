program Prizes;
var
  n, k, prize, best, second: longint;
begin
  read(n);
  best := 0;
  second := 0;
  for k := 1 to n do
  begin
    read(prize);
    if prize > best then
    begin
      second := best;
      best := prize;
    end
    else if prize > second then
      second := prize;
    if k >= 2 then
      write(second, ' ');
  end;
  writeln;
end.
