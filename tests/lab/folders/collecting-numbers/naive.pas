program CollectingNumbers;
var
  cards: array[1..200000] of longint;
  n, i, wanted, walks: longint;
begin
  read(n);
  for i := 1 to n do
    read(cards[i]);

  wanted := 1;
  walks := 0;
  while wanted <= n do
  begin
    inc(walks);
    for i := 1 to n do
      if cards[i] = wanted then
        inc(wanted);
  end;
  writeln(walks);
end.
