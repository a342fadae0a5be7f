package org.feedmill.analyze;

import java.util.List;
import java.util.stream.Collectors;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.workbook.DateSystem;
import org.jspecify.annotations.Nullable;

/** A date, a time or both, under the declared formats or else the usual ones.
 *
 * @param mayBeAllFigures whether a declared format spells a value in digits alone, as ddMMyy and excel1900 do
 */
record MomentType(
        Type type,
        List<MomentFormat> formats,
        Problem unreadable,
        @Nullable Zone zone,
        boolean mayBeAllFigures) implements ColumnType {

    static ColumnType read(Type type, Section column) {
        MonthNames months = MonthNames.read(column);
        Zone zone = Zone.read(column).orElse(null);
        if (!column.has("format")) {
            return usual(type, months, zone);
        }
        List<Setting> declared = column.get("format").someItems();
        for (Setting format : declared) {
            if (zone != null
                    && format.text().matches(".*'(Z| ?UTC| ?GMT)'.*")
                    && !column.get("zone").text().matches("Z|(Etc/)?(UTC|GMT)")) {
                throw format.error(
                        "the format '" + format.text()
                                + "' says that the times are UTC, but 'zone' would take them for local ones. Write X in place of 'Z', or set zone to UTC.");
            }
        }
        String names = declared.stream().map(Setting::text).collect(Collectors.joining(" or "));
        return new MomentType(
                type,
                declared.stream().map(format -> compile(type, format, months)).toList(),
                Problem.badValue(
                        "a real " + type.label() + " as " + names, "Correct the cell, or add its form to the format."),
                zone,
                declared.stream()
                        .anyMatch(format -> format.text().matches("[yuMdDHms]+")
                                || SerialFormat.BY_NAME.containsKey(format.text())));
    }

    static ColumnType usual(Type type, MonthNames months, @Nullable Zone zone) {
        String example = type == Type.DATE ? "2024-01-31" : type == Type.TIME ? "23:59:59" : "2024-01-31 23:59:59";
        return new MomentType(
                type,
                List.of(new UsualFormats(type, months)),
                Problem.badValue(
                        "a real " + type.label() + " such as " + example,
                        "Correct the cell, or set the column's format."),
                zone,
                false);
    }

    private static MomentFormat compile(Type type, Setting format, MonthNames months) {
        DateSystem dates = SerialFormat.BY_NAME.get(format.text());
        if (dates != null) {
            return new SerialFormat(type, dates);
        }
        PatternParts pattern = PatternParts.read(type, format);
        try {
            return CompiledFormat.compile(pattern, months)
                    .orElseGet(() -> new JdkFormat(pattern, type, months.locale()));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw format.error("the format '" + format.text() + "' is not a java.time pattern: " + e.getMessage()
                    + ". Put literal letters between apostrophes, as in 'T'.");
        }
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return new MomentAnalyzer(this, clues);
    }

    @Override
    public ColumnType forLiteral(String text) {
        boolean iso = text.matches(type == Type.TIME ? "\\d\\d:\\d\\d.*" : "\\d{4}-\\d\\d-\\d\\d.*");
        return iso ? usual(type, MonthNames.ENGLISH, zone) : this;
    }
}
