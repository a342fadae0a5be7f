package org.feedmill.unpack;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** What a file's first bytes say that it is. */
public enum Magic {
    GZIP(0, "1f8b08"),
    ZIP(0, "504b0304", "504b0506", "504b0708"),
    /** The container of xls, and of an encrypted workbook. */
    OLE(0, "d0cf11e0a1b11ae1"),
    /** A sheet of Excel 2, 3 or 4, or one of a later form that has no container. */
    BARE_SHEET(0, "09000400", "09020600", "09040600", "09080800", "09081000"),
    TAR(257, "757374617200", "7573746172202000"),
    TEXT(0);

    static final int LONGEST = 265;

    private final int offset;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable one.
    private final List<String> inHex;

    Magic(int offset, String... inHex) {
        this.offset = offset;
        this.inHex = List.of(inHex);
    }

    static Magic of(byte[] head) {
        for (Magic signature : values()) {
            for (String hex : signature.inHex) {
                byte[] bytes = HexFormat.of().parseHex(hex);
                int end = signature.offset + bytes.length;
                if (end <= head.length && Arrays.equals(bytes, 0, bytes.length, head, signature.offset, end)) {
                    return signature;
                }
            }
        }
        return TEXT;
    }
}
