package org.feedmill.bench.xlsx;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;

/** The shared strings part: each text once, in order of first use. */
final class SharedStrings {
    private final Map<String, Integer> indexes = new LinkedHashMap<>();
    private long uses;

    int use(String text) {
        uses++;
        return indexes.computeIfAbsent(text, _ -> indexes.size());
    }

    void write(Writer xml) throws IOException {
        xml.write("<sst xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\" count=\"" + uses
                + "\" uniqueCount=\"" + indexes.size() + "\">");
        for (String text : indexes.keySet()) {
            xml.write("<si><t>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</t></si>");
        }
        xml.write("</sst>");
    }
}
