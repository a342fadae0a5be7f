package org.feedmill.target;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTest {
    private static final String ALL_TYPES = """
            parser:
              columns:
                - {name: words}
                - {name: n, type: integer}
                - {name: amount, type: decimal, decimalMark: .}
                - {name: yes, type: boolean}
                - {name: day, type: date}
                - {name: clock, type: time}
                - {name: local, type: datetime}
                - {name: placed, type: datetime}
                - {name: length, type: duration}
                - {name: list, type: integer, repeat: 2}
              header: false
            """;
    private static final String INSERT_ALL =
            "sql:insert into t values (:#words, :#n, :#amount, :#yes, :#day, :#clock, :#local, :#placed, :#length, :#list)";
    private static final String ROWS =
            "'); drop table t; --,7,12345678901234567.895,yes,2024-01-31,08:15,2024-01-31 08:15,2024-01-31T08:15:00+01:00,25:02:03,1,2\n,8,,,,,,,,,\n";

    @TempDir
    Path folder;

    private Site site;
    private String url;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        url = Servers.postgres().directUrl(Servers.postgres().createDatabase());
    }

    private Command run(String to, String template, String text) throws IOException {
        site.feed("database: '" + url + "'\nto: " + to, template).drop("a.csv", text);
        return site.runOnce();
    }

    @Test
    void everyTypeReachesPostgresAsItIs() throws Exception {
        Sql.run(
                url,
                "create table t (a text, b int, c numeric, d boolean, e date, f time, g timestamp, h timestamptz, i interval, j jsonb)");

        assertThat(run("'" + INSERT_ALL + "'", ALL_TYPES, ROWS).err()).isEmpty();

        assertThat(Sql.rows(url, "select a, b, c, d, e, f, g, h at time zone 'UTC', i, j from t"))
                .containsExactly(
                        "'); drop table t; --|7|12345678901234567.895|t|2024-01-31|08:15:00|2024-01-31 08:15:00|2024-01-31 07:15:00|25:02:03|[1, 2]",
                        "null|8|null|null|null|null|null|null|null|[null, null]");
    }

    @Test
    void everyTypeReachesSqliteInItsJsonForm() throws Exception {
        url = "jdbc:sqlite:" + site.path("target.db");
        Sql.run(url, "create table t (a, b integer, c text, d boolean, e date, f text, g datetime, h, i, j)");

        assertThat(run("'" + INSERT_ALL + "'", ALL_TYPES, ROWS).err()).isEmpty();

        assertThat(Sql.rows(url, "select * from t").get(0))
                .isEqualTo(
                        "'); drop table t; --|7|12345678901234567.895|1|2024-01-31|08:15:00|2024-01-31T08:15:00|2024-01-31T08:15:00+01:00|PT25H2M3S|[1,2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres | numeric(10,2) | decimal  | 1.230                     | 1.239
            postgres | integer       | decimal  | 2.0                       | 2.5
            postgres | money         | decimal  | 2.50                      | 2.505
            postgres | real          | decimal  | 0.1                       | 16777217
            postgres | float8        | integer  | 9007199254740992          | 9007199254740993
            postgres | timestamp     | datetime | 2024-01-31 08:15          | 2024-01-31T08:15:00+01:00
            postgres | timestamptz   | datetime | 2024-01-31T08:15:00Z      | 2024-01-31 08:15
            postgres | timestamp(0)  | datetime | 2024-01-31 08:15:01       | 2024-01-31 08:15:01.5
            postgres | time          | time     | 08:15:01.123456           | 08:15:01.1234567
            postgres | interval minute | duration | 0:02:00                 | 0:01:59
            sqlite   | numeric       | decimal  | 1234567890123.45          | 12345678901234567.895
            postgres | numeric(5,-2) | integer  | 1200                      | 1234
            sqlite   | numeric       | decimal  | 123456789012345.0         | 123456789012345000.0
            sqlite   | any           | text     | 7                         | 007
            sqlite   | integer       | text     | 7                         | 007
            """)
    void aValueThatItsColumnWouldChangeHoldsTheImport(
            String database, String column, String type, String kept, String changed) throws Exception {
        url = database.equals("sqlite") ? "jdbc:sqlite:" + site.path("target.db") : url;
        Sql.run(url, "create table t (id text, \"Value\" " + column + ")");

        Command command = run(
                "'sql:insert into t (\"Value\", id) values (:#v, concat('':#no'', :#FeedmillRecordId))'",
                "parser: {decimalMark: ., columns: [{name: v, type: " + type + "}]}",
                "v\n" + kept + "\n" + changed);

        assertThat(command.err()).contains("is held: On line 3, 'v' is ", "which the column Value", "would change");
        assertThat(Sql.rows(url, "select * from t")).isEmpty();
    }

    @Test
    void anUpdateIsCheckedTooAndTheStatementMayRound() throws Exception {
        Sql.run(url, "create table t (v numeric(5,1))", "insert into t values (0)");
        String template = "parser: {decimalMark: ., columns: [{name: v, type: decimal}]}";

        assertThat(run("'sql:update t set v = :#v where true'", template, "v\n1.26")
                        .err())
                .contains("would change");
        site.feed("database: '" + url + "'\nto: 'sql:update t set v = round(:#v, 1)'", template);

        assertThat(site.command("replay", site.idOf("held")).exit()).isZero();
        assertThat(Sql.rows(url, "select * from t")).containsExactly("1.3");
    }

    @Test
    void aRefusedRowHoldsTheWholeFileUntilItIsReplayedAndStopsNoOther() throws Exception {
        Sql.run(
                url,
                "create table a (n int primary key)",
                "create table b (n int references a constraint small check (n < 2500))");
        String targets = "{a: 'sql:insert into a values (:#n)', b: 'sql:insert into b values (:#n)'}";
        String template = Site.NUMBERS + "\nconverter: [{dataset: a}, {dataset: b}]";

        Command held = run(
                targets,
                template,
                IntStream.rangeClosed(1, 2500).mapToObj(n -> "\n" + n).collect(Collectors.joining("", "n", "")));
        Command next = run(targets, template, "n\n0");

        assertThat(held.err()).contains("is held", "a row of lines 2002 to 2501", "\"small\"");
        assertThat(next.exit()).isEqualTo(1);
        assertThat(Sql.rows(url, "select count(*) from a")).containsExactly("1");
        Sql.run(url, "alter table b drop constraint small");
        assertThat(site.command("replay", site.idOf("held")).exit()).isZero();
        assertThat(Sql.rows(url, "select count(*) from a join b using (n)")).containsExactly("2501");
    }

    @Test
    void errorsAndReportsAreRowsAndTheDataSourceMayBeABean() throws Exception {
        Sql.run(
                url,
                "create table e (id text, line int, value text)",
                "create table r (id text, status text, read int, report jsonb)");
        site.write("routes/beans.camel.yaml", """
                - beans:
                    - name: db
                      type: org.postgresql.ds.PGSimpleDataSource
                      properties: {url: '%s'}
                """.formatted(url));
        site.feed("""
                to: file:~/out
                errors: 'sql:insert into e values (:#importId, :#line, :#value)?dataSource=#db'
                reports: 'sql:insert into r values (:#FeedmillImportId, :#status, :#read, :#report)?dataSource=#db&batch=true'
                """, Site.NUMBERS).drop("a.csv", "n\n1\nx\0y");

        assertThat(site.runOnce().err()).isEmpty();

        assertThat(Sql.rows(url, "select line, value, status, read, report->>'file' from e join r using (id)"))
                .containsExactly("3|x\uFFFDy|partial|3|a.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        postgres | update t set v = :#v from (select 1) x where id = :#id
        postgres | update only public.t as x set (id, v) = (:#id, :#v)
        postgres | insert into t (v, id) select :#v, :#id where not exists (select 1 from t where id = :#id)
        postgres | insert into t (v, id) overriding system value values (:#v, :#id); -- the end
        postgres | insert into t values (:#id, 0) on conflict (id) do update set v = :#v
        postgres | with added as (insert into t values (:#id, :#v) returning id) insert into other select id from added
        sqlite   | insert or replace into [t] values (:#id, 0), ('b', :#v)
        sqlite   | update or ignore `t` set `v` = :#v
        """)
    void aValueIsCheckedInEveryFormOfStatement(String database, String statement) throws Exception {
        url = database.equals("sqlite") ? "jdbc:sqlite:" + site.path("target.db") : url;
        Sql.run(url, "create table t (id text primary key, v numeric(30,2))", "create table other (id text)");
        site.write("q.sql", statement);
        String template = "parser: {decimalMark: ., columns: [{name: id}, {name: v, type: decimal}]}";

        assertThat(run("sql:file:~/q.sql", template, "id,v\na,1.25").err()).isEmpty();
        assertThat(run("sql:file:~/q.sql", template, "id,v\na,12345678901234567.239")
                        .err())
                .contains("is held", "the column v", "would change");
    }

    @Test
    void textReachesUuidAndEnumColumnsAndAMergeKeepsItsTypes() throws Exception {
        String id = "123e4567-e89b-12d3-a456-426614174000";
        Sql.run(url, "create type way as enum ('in', 'out')", "create table t (id uuid, way way, n numeric)");

        Command command = run(
                "'sql:merge into t using (values (:#n)) as s (n) on t.n = s.n when not matched then insert (n, way, id) values (s.n, :#way, :#id)'",
                "parser: {decimalMark: ., columns: [{name: id}, {name: way}, {name: n, type: decimal}]}",
                "id,way,n\n" + id + ",out,1.5");

        assertThat(command.err()).isEmpty();
        assertThat(Sql.rows(url, "select * from t")).containsExactly(id + "|out|1.5");
    }

    @Test
    void aBooleanIsAWordInSqlitesTextColumns() throws Exception {
        url = "jdbc:sqlite:" + site.path("target.db");
        Sql.run(url, "create table t (word text, flag boolean)");

        run("'sql:insert into t values (:#b, :#b)'", "parser: {columns: [{name: b, type: boolean}]}", "b\nyes");

        assertThat(Sql.rows(url, "select * from t")).containsExactly("true|1");
    }

    @Test
    void aViewThatTakesNoRowsHoldsTheImport() throws Exception {
        Sql.run(url, "create view v as select 1 as n");

        assertThat(run("'sql:insert into v values (:#n)'", Site.NUMBERS, "n\n1").err())
                .contains("is held");
    }

    @Test
    void twoFeedsTakeTurnsAtOneSqliteDatabase() throws Exception {
        url = "jdbc:sqlite:" + site.path("target.db");
        Sql.run(url, "create table t (n)");
        String rows = "n" + "\n1".repeat(20_000);
        site.feed(
                        "second",
                        "from: file:~/second\nsettle: 0s\ndatabase: " + url + "\nto: 'sql:insert into t values (:#n)'",
                        Site.NUMBERS)
                .write("second/b.csv", rows);

        assertThat(run("'sql:insert into t values (:#n)'", Site.NUMBERS, rows).err())
                .isEmpty();
        assertThat(Sql.rows(url, "select count(*) from t")).containsExactly("40000");
    }

    @Test
    void aStrictTableOfSqliteKeepsAnyText() throws Exception {
        url = "jdbc:sqlite:" + site.path("target.db");
        Sql.run(url, "create table t (v any) strict");

        run("'sql:insert into T values (:#v)'", "parser: {columns: [{name: v}]}", "v\n007");

        assertThat(Sql.rows(url, "select * from t")).containsExactly("007");
    }

    @Test
    void aColumnWhoseNamePostgresCutsIsCheckedToo() throws Exception {
        String column = "ż".repeat(40);
        Sql.run(url, "create table t (" + column + " integer)");

        Command command = run(
                "'sql:insert into t (" + column + ") values (:#v)'",
                "parser: {decimalMark: ., columns: [{name: v, type: decimal}]}",
                "v\n1.5");

        assertThat(command.err()).contains("is held", "would change");
    }

    @ParameterizedTest
    @ValueSource(strings = {":n", "?", "@n"})
    void aParameterOfSqlitesOwnHoldsTheImport(String parameter) throws Exception {
        url = "jdbc:sqlite:" + site.path("target.db");
        Sql.run(url, "create table t (a, b)");

        Command command = run("'sql:insert into t values (" + parameter + ", :#n)'", Site.NUMBERS, "n\n1");

        assertThat(command.err()).contains("is held", ":#FIELD");
        assertThat(Sql.rows(url, "select * from t")).isEmpty();
    }

    @Test
    void aZeroInTextHoldsTheImportInPostgres() throws Exception {
        Sql.run(url, "create table t (v text)");

        assertThat(run(
                                "'sql:insert into t values (:#v)'",
                                "parser: {columns: [{name: v}]}",
                                "v\n" + "abc\n".repeat(500) + "a\0b")
                        .err())
                .contains("is held", "lines 2 to 502", "0x00");
    }

    @Test
    void rewrittenBatchesKeepToTheLimitOfParameters() throws Exception {
        Sql.run(
                url,
                IntStream.range(0, 200)
                        .mapToObj(n -> "c" + n + " int")
                        .collect(Collectors.joining(",", "create table t (", ")")));
        url += "&reWriteBatchedInserts=true";

        run("'sql:insert into t values (:#n" + ", :#n".repeat(199) + ")'", Site.NUMBERS, "n" + "\n1".repeat(1000));

        assertThat(Sql.rows(url, "select sum(c199) from t")).containsExactly("1000");
    }
}
