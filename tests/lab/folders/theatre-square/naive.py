def slabs_along(side: int, slab: int) -> int:
    slabs = 0
    while slabs * slab < side:
        slabs += 1
    return slabs


n, m, a = map(int, input().split())
print(slabs_along(n, a) * slabs_along(m, a))
