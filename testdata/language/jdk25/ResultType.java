sealed interface Result<T> {
    record Ok<T>(T value) implements Result<T> {}
    record Failed<T>(Exception cause) implements Result<T> {}

    static <T> Result<T> of(Callable<? extends T> work) {
        try {
            return new Ok<>(work.call());
        } catch (Exception e) {
            return new Failed<>(e);
        }
    }

    default <R> Result<R> map(Function<? super T, ? extends R> f) {
        return switch (this) {
            case Ok<T>(var value) -> of(() -> f.apply(value));
            case Failed<T>(var cause) -> new Failed<>(cause);
        };
    }
}

record Pair<A, B>(A first, B second) {}

String describe(Pair<Result<Integer>, Result<?>> pair) {
    return switch (pair) {
        case Pair(Result.Ok(var a), Result.Ok(String s)) when s.isEmpty() -> a + " and nothing";
        case Pair(Result.Ok(var a), Result.Ok(var b)) -> a + " and " + b;
        case Pair(Result.Failed(ArithmeticException _), _), Pair(_, Result.Failed(ArithmeticException _)) -> "arithmetic";
        case Pair(var a, var b) -> a + " / " + b;
    };
}

void main() {
    List<Callable<?>> others = List.of(() -> "", () -> URI.create("https://example.org/docs?page=2").getQuery(), () -> "abc".charAt(3), () -> List.of().getFirst(),
            () -> (String) (Object) 1, () -> Math.addExact(Integer.MAX_VALUE, 1), () -> new int[2][2][2].length / new int[0][0].length, () -> Class.forName("com.example.Driver"));
    for (var other : others) IO.println(describe(new Pair<>(Result.of(() -> "12").map(Integer::valueOf).map(n -> 144 / n), Result.of(other))));
}
