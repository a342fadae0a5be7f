package org.feedmill.config;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;

/**
 * What one file may cost. Every refusal for size is worded here, and names its key.
 *
 * @param recordSize the bytes of one record, as UTF-8
 * @param columns the cells of one record
 * @param digits the digits of one number, written out in full
 * @param patternSteps how many looks at a character a pattern may take in one cell or line
 * @param held the bytes that an aggregate or check may keep while it waits for later records
 * @param compared the records that an aggregate may go through anew for each of many rows
 * @param unpackedSize the bytes that an archive or workbook may unpack to; 0 if that goes by the file's size
 * @param entries the files in one zip archive
 * @param xslt the bytes of memory that a stylesheet's input may take
 */
public record Limits(
        int recordSize,
        int columns,
        int digits,
        int patternSteps,
        int held,
        int compared,
        long unpackedSize,
        int entries,
        long xslt) {
    public static final Limits DEFAULTS = new Limits(
            16 << 20,
            100_000,
            1_000,
            100_000_000,
            32 << 20,
            10_000,
            0,
            10_000,
            Runtime.getRuntime().maxMemory() / 2);

    /** An entry's import id has three characters to tell it from the others. */
    private static final int MOST_ENTRIES = 36 * 36 * 36 - 1;

    private static final int LARGEST_RECORD = 256 << 20;
    private static final long LARGEST_UNPACKED = 1L << 50;
    private static final long LEAST_UNPACKED = 512 << 20;

    /** Data that people send packs to a tenth or a fiftieth, and a bomb to a thousandth. */
    private static final int USUAL_RATIO = 200;

    public static Limits read(Section template) {
        Section limits = template.section(
                "limits",
                "recordSize",
                "columns",
                "digits",
                "patternSteps",
                "held",
                "compared",
                "unpackedSize",
                "entries",
                "xslt");
        return new Limits(
                limits.find("recordSize").map(Limits::size).orElse(DEFAULTS.recordSize),
                count(limits, "columns", DEFAULTS.columns),
                count(limits, "digits", DEFAULTS.digits),
                count(limits, "patternSteps", DEFAULTS.patternSteps),
                limits.find("held").map(Limits::size).orElse(DEFAULTS.held),
                count(limits, "compared", DEFAULTS.compared),
                limits.find("unpackedSize").map(Limits::largeSize).orElse(DEFAULTS.unpackedSize),
                limits.find("entries")
                        .map(setting -> setting.number(1, MOST_ENTRIES))
                        .orElse(DEFAULTS.entries),
                limits.find("xslt").map(Limits::largeSize).orElse(DEFAULTS.xslt));
    }

    private static int count(Section limits, String key, int otherwise) {
        return limits.find(key)
                .map(setting -> setting.number(1, Integer.MAX_VALUE))
                .orElse(otherwise);
    }

    private static int size(Setting setting) {
        return (int) size(
                setting,
                LARGEST_RECORD,
                "a size of up to " + (LARGEST_RECORD >> 20) + " MiB, such as 4096, 64 KiB or 32 MiB");
    }

    private static long largeSize(Setting setting) {
        return size(setting, LARGEST_UNPACKED, "a size such as 500 MiB or 20 GiB");
    }

    private static long size(Setting setting, long most, String expected) {
        Matcher size = Pattern.compile("(\\d{1,9}) ?(B|KiB|MiB|GiB)?").matcher(setting.text());
        if (size.matches()) {
            int shift = size.group(2) == null
                    ? 0
                    : 10 * "BKMG".indexOf(size.group(2).charAt(0));
            long bytes = Long.parseLong(size.group(1)) << shift;
            if (bytes > 0 && bytes <= most) {
                return bytes;
            }
        }
        throw setting.expected(expected);
    }

    /** What a file may unpack to. The entries of an archive share what a small file is allowed, or many would add up to a bomb. */
    public long unpackedSizeOf(long packedSize, int sharers) {
        return unpackedSize > 0 ? unpackedSize : Math.max(LEAST_UNPACKED / sharers, USUAL_RATIO * packedSize);
    }

    public static Refusal unpacksTooFar(long allowed) {
        return passed(
                0,
                Stage.TOKENIZE,
                "unpackedSize",
                "The file unpacks to more than " + allowed + " bytes. Check that it is what its sender meant to send");
    }

    public Refusal tooManyEntries() {
        return passed(
                0,
                Stage.TOKENIZE,
                "entries",
                "The archive holds more than " + entries + " files. Have them sent in several");
    }

    public Refusal cellTooLong() {
        return passed(
                0,
                Stage.TOKENIZE,
                "recordSize",
                "One piece of the workbook, such as a cell, is longer than " + recordSize + " bytes. Shorten it");
    }

    public Refusal keepsTooMany(String things) {
        return passed(
                0,
                Stage.TOKENIZE,
                "held",
                "The workbook's " + things + " take more than " + held + " bytes. Save a copy with fewer");
    }

    public Refusal recordTooLong(long line) {
        return passed(
                line,
                Stage.TOKENIZE,
                "recordSize",
                "The record on line " + line + " is longer than " + recordSize
                        + " bytes. Check the line ends and quotes");
    }

    public Refusal tooManyColumns(long line) {
        return passed(
                line,
                Stage.TOKENIZE,
                "columns",
                "The record on line " + line + " has more than " + columns + " cells. Check the line ends");
    }

    public Refusal tooManyDigits(long line, String number) {
        return passed(
                line,
                Stage.PARSE,
                "digits",
                "The number '" + number + "'" + onLine(line) + " has more than " + digits + " digits. Correct it");
    }

    public Refusal patternTooCostly(long line, Stage stage, Pattern pattern) {
        return passed(
                line,
                stage,
                "patternSteps",
                "The pattern '" + pattern + "' backtracks too much" + onLine(line) + ". Simplify it");
    }

    public Refusal tooManyItems(long line, String list) {
        return passed(
                line,
                Stage.PARSE,
                "columns",
                "The record on line " + line + " has more than " + columns + " items of '" + list
                        + "'. Check the count");
    }

    /** The line is that of the record whose totals are gathered, or 0 for the file's. */
    public Refusal holdsTooMuch(long line) {
        return passed(
                line,
                Stage.CONVERT,
                "held",
                "More than " + held + " bytes wait for the end of "
                        + (line == 0 ? "the file" : "the record on line " + line)
                        + ". They are the text of a join, the unlike values of an equals, or what a condition that names this row's columns needs: aggregate fewer records");
    }

    public Refusal joinsTooMuch(String expression) {
        return passed(
                0,
                Stage.OUTPUT,
                "held",
                "The shape's \"" + expression + "\" joins more than " + held
                        + " bytes. Repeat an element in its place");
    }

    public Refusal tooLargeForXslt() {
        return passed(
                0,
                Stage.OUTPUT,
                "xslt",
                "A stylesheet needs its whole input in memory, and this takes more than " + xslt
                        + " bytes. Let the shape do the stylesheet's work, give Java more heap, of which half is the default");
    }

    public Refusal hidesTooMany(String condition) {
        return passed(
                0,
                Stage.OUTPUT,
                "compared",
                "The shape tests \"" + condition + "\" on the same rows again and again, over " + compared + " times "
                        + compared + " times. Join the rows by match");
    }

    public Refusal comparesTooMany(long line, Stage stage, String expression) {
        return passed(
                line,
                stage,
                "compared",
                "On line " + line + ", \"" + expression + "\" goes through more than " + compared
                        + " records, and would do so for each row. Narrow it with a condition that uses =");
    }

    /** The JDK matches each repeat of a group one level deeper in the stack, and no setting of a template moves that bound. */
    public static Refusal patternTooDeep(long line, Stage stage, Pattern pattern) {
        return new Refusal(
                line,
                stage,
                ErrorCode.TOO_LARGE,
                "The pattern '" + pattern + "' repeats a group too often" + onLine(line)
                        + ". Write (a|b)* as [ab]* or as (a|b)*+, or give Java a deeper stack, as in JAVA_OPTS=-Xss64m.");
    }

    /** A template's own value and a file's name have no line in the file. */
    private static String onLine(long line) {
        return line > 0 ? " on line " + line : "";
    }

    private static Refusal passed(long line, Stage stage, String key, String advice) {
        return new Refusal(line, stage, ErrorCode.TOO_LARGE, advice + ", or raise limits." + key + " in the template.");
    }
}
