class SumTask extends RecursiveTask<Long> {
    final int[] values;
    final int from, to;

    SumTask(int[] values, int from, int to) {
        this.values = values;
        this.from = from;
        this.to = to;
    }

    protected Long compute() {
        if (to - from < 200) return Arrays.stream(values, from, to).asLongStream().sum();
        var left = new SumTask(values, from, (from + to) >>> 1).fork();
        return new SumTask(values, (from + to) >>> 1, to).compute() + left.join();
    }
}

void main() {
    int[] primes = IntStream.rangeClosed(2, 10_000).parallel().filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(d -> n % d == 0)).toArray();
    try (var pool = new ForkJoinPool(3)) {
        IO.println(primes.length + " primes, sum " + pool.invoke(new SumTask(primes, 0, primes.length)));
    }
    IO.println(Arrays.stream(primes).boxed().parallel().collect(Collectors.groupingByConcurrent(p -> p % 10, Collectors.counting())));
    long[] products = Arrays.stream(primes, 0, 8).asLongStream().toArray();
    Arrays.parallelPrefix(products, Math::multiplyExact);
    IO.println(Arrays.toString(products) + " " + Arrays.binarySearch(primes, 1000));
    IO.println(IntStream.of(primes).limit(20).filter(p -> BigInteger.TWO.pow(p).subtract(BigInteger.ONE).isProbablePrime(30)).boxed().toList());
}
