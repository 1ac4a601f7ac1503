package datastructures;

/** A queue that gives the item with the least priority first. */
public interface PQueue<Item> {
    void add(Item item, double priority);

    void changePriority(Item item, double priority);

    Item peek();

    Item extractMin();

    boolean isEmpty();

    int size();
}
