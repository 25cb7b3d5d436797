package javafx.util;

// LeetCode supplies a pair. A class of the student's own with this name comes first.
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
