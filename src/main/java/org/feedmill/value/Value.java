package org.feedmill.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A slot for one typed value, reused from row to row so that reading allocates nothing. Its {@link org.feedmill.Type} is known from
 * the plan, and says which getters apply.
 */
public final class Value {
    public static final int NO_OFFSET = Integer.MIN_VALUE;
    /** The largest scale of a decimal that is held in a long. */
    public static final int MAX_COMPACT_SCALE = 18;

    private static final int HEAP_SIZE = 80;

    private static final byte NULL = 0;
    private static final byte PRESENT = 1;
    private static final byte FAULTY = 2;

    private byte state;
    private byte[] bytes = {};
    private int start;
    private int end;
    private long number;
    private int scale;
    private @Nullable BigDecimal large;
    private int date;
    private long nanos;
    private int offset;
    private @Nullable Object attached;

    /** A row of empty slots. */
    public static Value[] row(int size) {
        Value[] row = new Value[size];
        Arrays.setAll(row, slot -> new Value());
        return row;
    }

    public boolean isPresent() {
        return state == PRESENT;
    }

    public boolean isNull() {
        return state == NULL;
    }

    /** Its fault has been reported, so whatever is made from it is faulty too, with no further error. */
    public boolean isFaulty() {
        return state == FAULTY;
    }

    /** Whether it is faulty, or a list with a faulty value in it. */
    public boolean holdsFaulty() {
        return isFaulty() || (isPresent() && attached instanceof Items items && items.holdFaulty(start, end));
    }

    /** Whether this condition is true; a null one is not. */
    public boolean holds() {
        return isPresent() && isTrue();
    }

    /** A copy that outlives the batch and the buffers that this value points into. */
    public Value detached() {
        Value copy = new Value();
        if (!isPresent()) {
            copy.state = state;
        } else if (attached instanceof Items items) {
            Items own = new Items(items.slots());
            own.addDetached(this);
            copy.setList(own, 0, own.size());
        } else {
            copy.set(this);
            copy.setText(Arrays.copyOfRange(bytes, start, end), 0, end - start);
        }
        return copy;
    }

    /** About how much memory a {@link #detached()} copy takes. */
    public long heapSize() {
        return HEAP_SIZE
                + (end - start) * (attached instanceof Items items ? (long) HEAP_SIZE * items.slots().length : 1L);
    }

    public void setNull() {
        state = NULL;
    }

    public void setFaulty() {
        state = FAULTY;
    }

    public void set(Value other) {
        state = other.state;
        bytes = other.bytes;
        start = other.start;
        end = other.end;
        number = other.number;
        scale = other.scale;
        large = other.large;
        date = other.date;
        nanos = other.nanos;
        offset = other.offset;
        attached = other.attached;
    }

    public void setList(Items items, int from, int to) {
        attach(items);
        start = from;
        end = to;
        number = items.generation();
    }

    /** Whether two values of one slot are held in just the same way, as equal ones need not be. */
    public boolean isIdenticalTo(Value other) {
        if (!isPresent() || !other.isPresent()) {
            return state == other.state;
        }
        return attached == null
                && Arrays.equals(bytes, start, end, other.bytes, other.start, other.end)
                && (large == null
                        ? other.large == null && number == other.number && scale == other.scale
                        : other.large != null && large.compareTo(other.large) == 0)
                && date == other.date
                && nanos == other.nanos
                && offset == other.offset;
    }

    /** Whether both are present, and stand for the very same items. */
    public boolean isSameList(Value other) {
        return isPresent()
                && other.isPresent()
                && items().equals(other.items())
                && number == other.number
                && start == other.start
                && end == other.end;
    }

    /** Holds what is no value of a template, such as the totals of an open record. */
    public void attach(Object object) {
        state = PRESENT;
        attached = object;
    }

    public void setText(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        setText(utf8, 0, utf8.length);
    }

    /** Points at UTF-8 bytes, which are not copied. */
    public void setText(byte[] utf8, int from, int to) {
        state = PRESENT;
        bytes = utf8;
        start = from;
        end = to;
    }

    public void setInteger(long integer) {
        setDecimal(integer, 0);
    }

    public void setDecimal(long unscaled, int decimals) {
        state = PRESENT;
        number = unscaled;
        scale = decimals;
        large = null;
    }

    public void setDecimal(BigDecimal decimal) {
        BigDecimal plain = decimal.scale() < 0 ? decimal.setScale(0) : decimal;
        if (plain.scale() <= MAX_COMPACT_SCALE && plain.unscaledValue().bitLength() < Long.SIZE) {
            setDecimal(plain.unscaledValue().longValue(), plain.scale());
        } else {
            state = PRESENT;
            large = plain;
        }
    }

    public void setBoolean(boolean truth) {
        setInteger(truth ? 1 : 0);
    }

    /** A date, a time or both: the day as {@link Days} packs it, and an offset in seconds or {@link #NO_OFFSET}. */
    public void setMoment(int packedDay, long nanoOfDay, int offsetSeconds) {
        state = PRESENT;
        date = packedDay;
        nanos = nanoOfDay;
        offset = offsetSeconds;
    }

    /** As in {@link Duration}, the nanoseconds are never negative. */
    public void setDuration(long seconds, long nanoOfSecond) {
        setInteger(seconds);
        nanos = nanoOfSecond;
    }

    public void setDuration(Duration duration) {
        setDuration(duration.toSeconds(), duration.toNanosPart());
    }

    public @Nullable Object attached() {
        return attached;
    }

    /** A list is the items from {@link #start()} to {@link #end()}. */
    Items items() {
        return (Items) requireNonNull(attached);
    }

    public String text() {
        return Utf8.string(bytes, start, end);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** An integer, a compact decimal's unscaled value, or a duration's seconds. */
    public long number() {
        return number;
    }

    public int scale() {
        return scale;
    }

    /** Whether this number is held by {@link #number()} and {@link #scale()}. */
    public boolean isCompact() {
        return large == null;
    }

    public BigDecimal decimal() {
        return large != null ? large : BigDecimal.valueOf(number, scale);
    }

    public boolean isTrue() {
        return number != 0;
    }

    public int day() {
        return date;
    }

    public long nanos() {
        return nanos;
    }

    public int offset() {
        return offset;
    }
}
