package java.text;

public interface CharacterIterator extends Cloneable {
    char DONE = 0xffff;

    int getBeginIndex();
    int getEndIndex();
    int getIndex();
    char setIndex(int index);
    char current();
    char first();
    char next();
    char last();
    char previous();
}
