package org.feedmill.value;

import java.text.Normalizer;
import java.util.Arrays;

/** A set of spellings, each with a number, that is searched in any letter case straight from UTF-8 bytes. */
public final class Spellings {
    public static final int NONE = -1;

    // A tree with a node for each character. Node 0 is the root, so 0 also means "no such node".
    private int[] characters = new int[16];
    private int[] firstChild = new int[16];
    private int[] nextSibling = new int[16];
    private int[] meanings = new int[16];
    private int nodes = 1;

    public Spellings() {
        meanings[0] = NONE;
    }

    /** Spellings that all mean the same. */
    public static Spellings of(String... spellings) {
        Spellings all = new Spellings();
        for (String spelling : spellings) {
            all.add(spelling, 0);
        }
        return all;
    }

    /** Adds a spelling, unless it already has another meaning; says whether it now has this one. */
    public boolean add(String spelling, int meaning) {
        // Some systems save an accent as a character of its own.

        return addForm(spelling, meaning)
                && (Utf8.isAscii(spelling)
                        || (addForm(Normalizer.normalize(spelling, Normalizer.Form.NFC), meaning)
                                && addForm(Normalizer.normalize(spelling, Normalizer.Form.NFD), meaning)));
    }

    private boolean addForm(String spelling, int meaning) {
        int node = 0;
        for (int at = 0; at < spelling.length(); at = spelling.offsetByCodePoints(at, 1)) {
            int character = Utf8.fold(spelling.codePointAt(at));
            int child = child(node, character);
            node = child != 0 ? child : addChild(node, character);
        }
        if (meanings[node] == NONE) {
            meanings[node] = meaning;
        }
        return meanings[node] == meaning;
    }

    /** The meaning of the whole text, or {@link #NONE}. */
    public int find(byte[] text, int start, int end) {
        int node = 0;
        for (int at = start; at < end; at += Utf8.width(text[at])) {
            node = child(node, Utf8.fold(Utf8.codePointAt(text, at)));
            if (node == 0) {
                return NONE;
            }
        }
        return meanings[node];
    }

    /** The end of the longest spelling that the text starts with, or {@link #NONE}. */
    public int endOfLongest(byte[] text, int start, int end) {
        int longest = NONE;
        int node = 0;
        for (int at = start; at < end; ) {
            node = child(node, Utf8.fold(Utf8.codePointAt(text, at)));
            if (node == 0) {
                break;
            }
            at += Utf8.width(text[at]);
            longest = meanings[node] == NONE ? longest : at;
        }
        return longest;
    }

    private int child(int parent, int character) {
        int child = firstChild[parent];
        while (child != 0 && characters[child] != character) {
            child = nextSibling[child];
        }
        return child;
    }

    private int addChild(int parent, int character) {
        if (nodes == characters.length) {
            characters = Arrays.copyOf(characters, 2 * nodes);
            firstChild = Arrays.copyOf(firstChild, 2 * nodes);
            nextSibling = Arrays.copyOf(nextSibling, 2 * nodes);
            meanings = Arrays.copyOf(meanings, 2 * nodes);
        }
        characters[nodes] = character;
        meanings[nodes] = NONE;
        nextSibling[nodes] = firstChild[parent];
        firstChild[parent] = nodes;
        return nodes++;
    }
}
