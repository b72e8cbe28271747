package java.text;

public class ParsePosition {
    private int index, errorIndex = -1;

    public ParsePosition(int index) { this.index = index; }

    public int getIndex() { return index; }
    public void setIndex(int index) { this.index = index; }
    public int getErrorIndex() { return errorIndex; }
    public void setErrorIndex(int index) { errorIndex = index; }
    public String toString() { return getClass().getName() + "[index=" + index + ",errorIndex=" + errorIndex + "]"; }
}
