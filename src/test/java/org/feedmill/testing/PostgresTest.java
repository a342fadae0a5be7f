package org.feedmill.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresTest {
    private final Postgres postgres = Servers.postgres();
    private final String database = postgres.createDatabase();

    @AfterEach
    void comeBack() {
        postgres.up();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10})
    void losesTheReplyOfACommitThatTookEffect(int earlierCommits) throws SQLException {
        int lostBefore = postgres.repliesLost();
        try (Connection connection = DriverManager.getConnection(postgres.url(database));
                Statement statement = connection.createStatement()) {
            statement.execute("create table marks (n integer)");
            connection.setAutoCommit(false);
            for (int i = 0; i < earlierCommits; i++) {
                statement.execute("insert into marks values (1)");
                connection.commit();
            }
            postgres.loseNextCommitReply();
            statement.execute("insert into marks values (1)");

            assertThatThrownBy(connection::commit).isInstanceOf(SQLException.class);
        }

        assertThat(postgres.repliesLost()).isEqualTo(lostBefore + 1);
        try (Connection connection = postgres.connect(database);
                Statement statement = connection.createStatement();
                ResultSet count = statement.executeQuery("select count(*) from marks")) {
            count.next();
            assertThat(count.getInt(1)).isEqualTo(earlierCommits + 1);
        }
    }

    @Test
    void cutsAndRefusesConnectionsWhileDown() throws SQLException {
        try (Connection open = DriverManager.getConnection(postgres.url(database))) {
            postgres.down();
            assertThat(open.isValid(5)).isFalse();
        }
        assertThatThrownBy(() -> DriverManager.getConnection(postgres.url(database)))
                .isInstanceOf(SQLException.class);

        postgres.up();

        try (Connection again = DriverManager.getConnection(postgres.url(database))) {
            assertThat(again.isValid(5)).isTrue();
        }
    }
}
