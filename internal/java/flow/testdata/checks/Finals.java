class Finals {
    static final int LIMIT = 3;
    final int size;

    Finals(Finals other) {
        size = 1;
        other.size = 2; // ERROR cannot assign a value to final variable size
    }

    void change(final int parameter) {
        final int local = 1;
        local = 2; // ERROR cannot assign a value to final variable local
        LIMIT++; // ERROR cannot assign a value to final variable LIMIT
        size = 2; // ERROR cannot assign a value to final variable size
        Integer.MAX_VALUE = 0; // ERROR cannot assign a value to final variable MAX_VALUE
    }
}
