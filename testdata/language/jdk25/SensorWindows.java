record Reading(int minute, double celsius) {}

static <T, K> Gatherer<T, ?, T> distinctBy(Function<? super T, ? extends K> key) {
    return Gatherer.ofSequential(HashSet<K>::new, (seen, element, downstream) -> !seen.add(key.apply(element)) || downstream.push(element));
}

void main() {
    var readings = IntStream.range(0, 10).mapToObj(i -> new Reading(i, 20 + Math.round(Math.sin(i / 2.0) * 40) / 10.0)).toList();
    readings.stream().map(Reading::celsius).gather(Gatherers.windowSliding(4))
            .forEach(w -> IO.println(w + " -> " + String.format("%.3f", w.stream().mapToDouble(d -> d).average().getAsDouble())));
    IO.println(readings.stream().gather(distinctBy(r -> (int) r.celsius())).map(Reading::minute).toList());
    IO.println(readings.stream().map(Reading::celsius).gather(Gatherers.scan(() -> Double.NEGATIVE_INFINITY, Math::max)).gather(Gatherers.windowFixed(4)).toList());
    IO.println(Stream.of("a", "b", "c").gather(Gatherers.mapConcurrent(2, String::toUpperCase)).gather(Gatherers.fold(() -> "", String::concat)).findFirst());
}
