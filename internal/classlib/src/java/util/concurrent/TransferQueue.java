package java.util.concurrent;

public interface TransferQueue<E> extends BlockingQueue<E> {
    int getWaitingConsumerCount();
    boolean hasWaitingConsumer();
    void transfer(E element) throws InterruptedException;
    boolean tryTransfer(E element);
    boolean tryTransfer(E element, long patience, TimeUnit unit) throws InterruptedException;
}
