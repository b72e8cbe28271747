package java.util;

public class Observable {
    private boolean dirty;
    private final Vector<Observer> audience = new Vector<>();

    public synchronized void addObserver(Observer observer) {
        if (!audience.contains(Objects.requireNonNull(observer))) audience.add(observer);
    }

    public synchronized void deleteObserver(Observer observer) { audience.remove(observer); }
    public synchronized void deleteObservers() { audience.clear(); }
    public synchronized int countObservers() { return audience.size(); }
    public synchronized boolean hasChanged() { return dirty; }
    protected synchronized void setChanged() { dirty = true; }
    protected synchronized void clearChanged() { dirty = false; }
    public void notifyObservers() { notifyObservers(null); }

    /** Tells the newest observer first. */
    public void notifyObservers(Object news) {
        Object[] told = takeAudience();
        for (int left = told.length; left > 0; left--) ((Observer) told[left - 1]).update(this, news);
    }

    private synchronized Object[] takeAudience() {
        Object[] told = dirty ? audience.toArray() : new Object[0];
        dirty = false;
        return told;
    }
}
