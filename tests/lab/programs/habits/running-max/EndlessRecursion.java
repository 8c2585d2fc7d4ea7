class EndlessRecursion {
    static long record(int k) { return Math.max(k, record(k)); }
    public static void main(String[] args) { System.out.println(record(1)); }
}
