package datastructures;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Of items with equal priority, the one that was added first comes first. */
public class SlowPQueue<Item> implements PQueue<Item> {
    private final Map<Item, Double> priorities = new LinkedHashMap<>();

    @Override
    public void add(Item item, double priority) {
        if (priorities.putIfAbsent(item, priority) != null) throw new IllegalArgumentException(item + " is in the queue");
    }

    @Override
    public void changePriority(Item item, double priority) {
        priorities.replace(item, priority);
    }

    @Override
    public Item peek() {
        return Collections.min(priorities.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    @Override
    public Item extractMin() {
        Item first = peek();
        priorities.remove(first);
        return first;
    }

    @Override
    public boolean isEmpty() {
        return priorities.isEmpty();
    }

    @Override
    public int size() {
        return priorities.size();
    }
}
