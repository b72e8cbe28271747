record Cell(int x, int y) {
    Stream<Cell> around() {
        return IntStream.range(0, 9).filter(i -> i != 4).mapToObj(i -> new Cell(x + i % 3 - 1, y + i / 3 - 1));
    }
}

Set<Cell> step(Set<Cell> alive) {
    return alive.stream().flatMap(Cell::around).collect(Collectors.groupingBy(Function.identity(), Collectors.counting())).entrySet().stream()
            .filter(e -> e.getValue() == 3 || e.getValue() == 2 && alive.contains(e.getKey())).map(Map.Entry::getKey).collect(Collectors.toSet());
}

void main() {
    Set<Cell> glider = new HashSet<>(List.of(new Cell(1, 0), new Cell(2, 1), new Cell(0, 2), new Cell(1, 2), new Cell(2, 2)));
    Stream.iterate(glider, this::step).limit(5).forEach(alive -> {
        char[][] board = new char[5][5];
        for (char[] row : board) Arrays.fill(row, '.');
        alive.forEach(c -> board[c.y()][c.x()] = '#');
        IO.println(Arrays.stream(board).map(String::valueOf).collect(Collectors.joining(" / ")) + " " + alive);
    });
}
