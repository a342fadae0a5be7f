package org.feedmill.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.testing.Folders;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code infer}, then {@code convert}, on the statements of real banks and a public timetable. */
class InferredCorpusTest {

    /** The values are those of one row, as JSON has them; so a text that should be a number or a date does not pass. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            at-pipe.dat         | UTF-8        | 11 | '2019-03-11' -89.30
            ch-ubs.csv          | UTF-8        | 3  | '2019-03-31' 10.00 11373.94
            cn-alipay.csv       | GB18030      | 10 | '2023-02-12T21:32:14' 49.74
            cn-cmb-card.csv     | UTF-8        | 6  | '01/05' 8000.00
            cz-movements.csv    | windows-1250 | 1  | '2018-05-27' -1.00
            de-gls.csv          | windows-1252 | 1  | '1234567890' '2017-10-10' -98.76 1234.56
            fr-preamble.csv     | UTF-8        | 2  | '2016-02-18' -8.10
            hk-hsbc-card.csv    | UTF-8        | 11 | '2025-04-09' '2025-04-10' -1099.14
            lt-swedbank.xls     | UTF-8        | 17 | '2014-10-01' 10374.04
            nl-ing.csv          | UTF-8        | 3  | '2012-11-15' 136.13
            sg-ocbc.csv         | UTF-8        | 16 | '2018-04-18' 6.66
            uk-card.csv         | UTF-8        | 13 | '2019-12-12' 1183.23
            us-mint.csv         | UTF-8        | 4  | '2015-06-12' 1000.00
            agency.txt          | UTF-8        | 1  | 'DTA'
            calendar.txt        | UTF-8        | 2  | '2007-01-01' '2010-12-31'
            calendar_dates.txt  | UTF-8        | 1  | '2007-06-04' 2
            fare_attributes.txt | UTF-8        | 2  | 1.25
            fare_rules.txt      | UTF-8        | 4  | 'AB'
            frequencies.txt     | UTF-8        | 11 | '06:00:00' 1800
            routes.txt          | UTF-8        | 5  | 'AB' 3
            shapes.txt          | UTF-8        | 0  |
            stop_times.txt      | UTF-8        | 28 | '06:20:00' 2
            stops.txt           | UTF-8        | 9  | 36.425288 -117.133162
            trips.txt           | UTF-8        | 11 | 'AB1' 0
            """)
    void aFileIsDeliveredWholeWithItsAmountsAndDatesTyped(String name, String encoding, int count, String values)
            throws IOException {
        try (Stream<Path> files = Files.walk(Folders.corpus(name.endsWith(".txt") ? "feeds/gtfs" : "feeds/bank"))) {
            Path file = files.filter(path -> path.endsWith(name)).findFirst().orElseThrow();

            List<String> rows = Inferred.from(Files.readAllBytes(file), "--encoding", encoding)
                    .rows();

            assertThat(rows).hasSize(count);
            if (count > 0) {
                assertThat(rows)
                        .anySatisfy(row -> assertThat(row.split("':|,'|}", -1)).contains(values.split(" ", -1)));
            }
        }
    }
}
