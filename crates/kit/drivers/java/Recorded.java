package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;

/**
 * What a submission's queues are rewritten to: the same, but they write what enters and leaves to stderr. The
 * methods that are not overridden call those that are.
 */
public final class Recorded {
    private static final int MAX_EVENTS = Integer.parseInt(System.getenv("GRIDJUDGE_RECORD"));
    /** A longer part of an item is a path or a copy of the board. */
    private static final int MAX_PART = 8;
    private static final int MAX_DEPTH = 2;

    private static int events, queues;

    private Recorded() {}

    @SuppressWarnings("serial")
    public static final class ArrayDeque<T> extends java.util.ArrayDeque<T> {
        private final Recorder recorder = new Recorder();

        public ArrayDeque() {}
        public ArrayDeque(int capacity) { super(capacity); }
        public ArrayDeque(Collection<? extends T> items) { items.forEach(this::addLast); }
        @Override public void addFirst(T item) { super.addFirst(recorder.enteredFirst(item)); }
        @Override public void addLast(T item) { super.addLast(recorder.record("push", item)); }
        @Override public T getFirst() { return recorder.lookedAt(super.getFirst()); }
        @Override public T peekFirst() { return recorder.lookedAt(super.peekFirst()); }
        @Override public T pollFirst() { return recorder.leftFirst(super.pollFirst()); }
        @Override public T pollLast() { return recorder.record("pop", super.pollLast()); }
    }

    @SuppressWarnings("serial")
    public static final class LinkedList<T> extends java.util.LinkedList<T> {
        private final Recorder recorder = new Recorder();

        public LinkedList() {}
        public LinkedList(Collection<? extends T> items) { addAll(items); }
        @Override public boolean add(T item) { return super.add(recorder.record("push", item)); }
        @Override public boolean addAll(Collection<? extends T> items) { items.forEach(this::add); return !items.isEmpty(); }
        @Override public void addFirst(T item) { super.addFirst(recorder.enteredFirst(item)); }
        @Override public void addLast(T item) { super.addLast(recorder.record("push", item)); }
        @Override public T getFirst() { return recorder.lookedAt(super.getFirst()); }
        @Override public T peek() { return peekFirst(); }
        @Override public T peekFirst() { return recorder.lookedAt(super.peekFirst()); }
        @Override public T poll() { return pollFirst(); }
        @Override public T pollFirst() { return recorder.leftFirst(super.pollFirst()); }
        @Override public T pollLast() { return recorder.record("pop", super.pollLast()); }
        @Override public T remove(int index) { return index == 0 ? removeFirst() : recorder.record("pop", super.remove(index)); }
        @Override public T removeFirst() { return recorder.leftFirst(super.removeFirst()); }
        @Override public T removeLast() { return recorder.record("pop", super.removeLast()); }
    }

    /** Of one queue. Some programs poll only after they have handled the head, so the first look at it takes it up. */
    private static final class Recorder {
        private final int queue = ++queues;
        private boolean isHeadTaken;

        <T> T lookedAt(T head) {
            if (!isHeadTaken) record("pop", head);
            isHeadTaken = head != null;
            return head;
        }

        <T> T leftFirst(T head) {
            lookedAt(head);
            isHeadTaken = false;
            return head;
        }

        <T> T enteredFirst(T item) {
            isHeadTaken = false;
            return record("push", item);
        }

        <T> T record(String kind, T item) {
            if (item != null && events++ <= MAX_EVENTS) {
                System.err.println(events > MAX_EVENTS ? "\n@cut" : "\n@" + kind + ":" + ownLine() + "/" + queue + numbers(item, 0));
            }
            return item;
        }
    }

    private static int ownLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().startsWith("gridjudge.") && !frame.getClassName().startsWith("java.")) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    /** Each after a space. */
    private static String numbers(Object value, int depth) {
        if (value instanceof Number) return " " + ((Number) value).intValue();
        if (value instanceof Boolean) return (Boolean) value ? " 1" : " 0";
        if (value instanceof Character) return " " + (int) (Character) value;
        if (value instanceof Enum) return " " + ((Enum<?>) value).ordinal();
        if (value instanceof Collection) return numbers(((Collection<?>) value).toArray(), depth);
        if (value == null || value instanceof CharSequence || depth > MAX_DEPTH) return "";
        StringBuilder all = new StringBuilder();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Array.getLength(value); at++) all.append(part(Array.get(value, at), depth));
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            boolean isLink = field.isSynthetic() || field.getType() == value.getClass();
            if (isLink || Modifier.isStatic(field.getModifiers())) continue;
            try {
                if (!Modifier.isPublic(field.getModifiers() & value.getClass().getModifiers())) field.setAccessible(true);
                all.append(part(field.get(value), depth));
            } catch (IllegalAccessException | RuntimeException closed) {
                // The library's own classes keep their fields to themselves.
            }
        }
        return all.toString();
    }

    private static String part(Object value, int depth) {
        String numbers = numbers(value, depth + 1);
        return numbers.split(" ").length - 1 > MAX_PART ? "" : numbers;
    }
}
