package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random values: what the JDK writes must be read back, and written again as the JDK would. */
class AgainstTheJdkTest {
    private static final int VALUES = 3000;

    private final Random random = new Random(2);

    private static void assertReads(String options, List<String> cells, List<String> expected) {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: v, " + options + "}]}", "v\n" + String.join("\n", cells) + "\n");
        assertThat(result.errors()).isEmpty();
        assertThat(result.rows())
                .isEqualTo(expected.stream().map(value -> "{'v':" + value + "}").toList());
    }

    private static <T> List<String> each(List<T> values, Function<T, String> spelling) {
        return values.stream().map(spelling).toList();
    }

    private <T> List<T> some(Supplier<T> value) {
        return Stream.generate(value).limit(VALUES).toList();
    }

    @Test
    void integers() {
        List<Long> numbers = new ArrayList<>(some(() -> random.nextLong() >> random.nextInt(64)));
        for (int power = 0; power < 19; power++) {
            long round = BigInteger.TEN.pow(power).longValueExact();
            numbers.addAll(List.of(round, round - 1, -round));
        }
        numbers.addAll(List.of(Long.MIN_VALUE, Long.MAX_VALUE));

        assertReads("type: integer", each(numbers, String::valueOf), each(numbers, String::valueOf));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"en-US|.", "de-DE|,", "de-CH|.", "fr-FR|,", "sv-SE|,"})
    void decimals(String locale, String mark) {
        List<BigDecimal> numbers = some(() -> new BigDecimal(
                new BigInteger(random.nextInt(100), random).multiply(BigInteger.valueOf(random.nextBoolean() ? 1 : -1)),
                random.nextInt(22)));
        DecimalFormat grouped =
                new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.forLanguageTag(locale)));
        List<String> expected = each(numbers, BigDecimal::toPlainString);

        assertReads("type: decimal, decimalMark: '.'", each(numbers, BigDecimal::toString), expected);
        assertReads(
                "type: decimal, decimalMark: '" + mark + "'",
                each(numbers, number -> {
                    grouped.setMaximumFractionDigits(number.scale());
                    grouped.setMinimumFractionDigits(number.scale());
                    return grouped.format(number);
                }),
                expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "yyyyMMddHHmmssSSSZ",
                "d/M/yy h:m:s.SSS a xx",
                "MMMM d, yyyy 'o''clock' H:mm:ss,SSS XXX",
                "EEE, dd MMM yyyy kk:mm:ss.SSS Z"
            })
    void datetimes(String pattern) {
        List<OffsetDateTime> moments = some(() -> Instant.ofEpochMilli(random.nextLong(86_400_000L, 3_000_000_000_000L))
                .atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 49))));
        List<String> expected =
                each(moments, moment -> "'" + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment) + "'");

        assertReads(
                "type: datetime, format: \"" + pattern + "\"",
                each(moments, DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH)::format),
                expected);
        assertReads("type: datetime", each(moments, OffsetDateTime::toString), expected);
    }

    @Test
    void rejectsJustTheDatesThatTheJdkRejects() {
        List<String> cells = some(() -> String.format(
                Locale.ROOT,
                "%04d-%02d-%02d",
                100 * random.nextInt(1, 100) + random.nextInt(5),
                random.nextInt(14),
                random.nextInt(26, 33)));
        List<String> real = new ArrayList<>();
        for (String cell : cells) {
            if (isDate(cell)) {
                real.add("{'v':'" + cell + "'}");
            }
        }

        assertThat(Conversion.of(
                                "parser: {columns: [{name: v, type: date, format: yyyy-MM-dd}]}",
                                "v\n" + String.join("\n", cells))
                        .rows())
                .isEqualTo(real);
    }

    @ParameterizedTest
    @ValueSource(strings = {"yyyy-MM-dd HH:mm:ss", "yyyyMMddHHmm", "HH'h'mm, dd.MM.yyyy"})
    void readsJustWhatTheJdkReadsOfCellsWithOneWrongCharacter(String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern.replace('y', 'u'), Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT);
        String wrong = "09/:-.Hhp°";
        List<String> cells = some(() -> {
            StringBuilder cell = new StringBuilder(
                    format.format(LocalDateTime.ofEpochSecond(random.nextLong(4_000_000_000L), 0, ZoneOffset.UTC)));
            cell.setCharAt(random.nextInt(cell.length()), wrong.charAt(random.nextInt(wrong.length())));
            return cell.toString();
        });

        Conversion result = Conversion.of(
                "tokenizer: {cellSeparator: ';'}\nparser: {columns: [{name: v, type: datetime, format: \"" + pattern
                        + "\"}]}",
                "v\n" + String.join("\n", cells));

        assertThat(result.rows())
                .isNotEmpty()
                .isEqualTo(cells.stream()
                        .flatMap(cell -> parse(cell, format).stream())
                        .map(moment -> "{'v':'" + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment) + "'}")
                        .toList());
    }

    private static Optional<LocalDateTime> parse(String text, DateTimeFormatter format) {
        try {
            return Optional.of(LocalDateTime.parse(text, format)).filter(moment -> moment.getYear() > 0);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static boolean isDate(String text) {
        try {
            return LocalDate.parse(text).getYear() > 0;
        } catch (DateTimeParseException e) {
            return false;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Europe/Warsaw", "America/Sao_Paulo", "Australia/Lord_Howe"})
    void zones(String zone) {
        List<ZonedDateTime> moments = some(() -> Instant.ofEpochSecond(random.nextLong(1_475_000_000L, 1_480_000_000L))
                .atZone(ZoneId.of(zone))
                .withLaterOffsetAtOverlap());

        assertReads(
                "type: datetime, overlap: later, zone: " + zone,
                each(moments, moment -> moment.toLocalDateTime().toString()),
                each(moments, moment -> "'" + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment) + "'"));
    }

    @Test
    void durations() {
        List<Duration> durations = some(() -> Duration.ofSeconds(
                (random.nextLong() >> random.nextInt(8, 64)) * (random.nextBoolean() ? 1 : 60),
                random.nextBoolean() ? 0 : random.nextInt(1_000_000_000)));

        assertReads(
                "type: duration", each(durations, Duration::toString), each(durations, length -> "'" + length + "'"));
    }
}
