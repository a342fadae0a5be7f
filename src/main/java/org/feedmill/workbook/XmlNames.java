package org.feedmill.workbook;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Counts the names in one XML part. The parser keeps each, and finds them ever more slowly; Excel uses a few hundred. */
final class XmlNames {
    private static final int MOST_CHARACTERS = 32 << 10;
    private static final int RECENT = 256;

    private final Set<String> all = new HashSet<>();
    private final @Nullable String[] recent = new String[RECENT];
    private int characters;

    void addThoseOfTag(XMLStreamReader2 xml) throws IOException {
        add(xml.getPrefixedName());
        for (int index = xml.getAttributeCount() - 1; index >= 0; index--) {
            String prefix = xml.getAttributePrefix(index);
            String name = xml.getAttributeLocalName(index);
            add(prefix.isEmpty() ? name : prefix + ":" + name);
        }
        for (int index = xml.getNamespaceCount() - 1; index >= 0; index--) {
            add("xmlns:" + xml.getNamespacePrefix(index));
        }
    }

    @SuppressWarnings("ReferenceEquality") // The parser gives the same string each time, which spares the set.
    void add(String name) throws IOException {
        int slot = name.hashCode() & (RECENT - 1);
        if (recent[slot] != name) {
            recent[slot] = name;
            characters += all.add(name) ? name.length() : 0;
            if (characters > MOST_CHARACTERS) {
                throw new IOException("its XML has more than " + MOST_CHARACTERS + " characters of different names");
            }
        }
    }
}
