package org.feedmill.fuzz;

import java.util.List;
import java.util.regex.Pattern;

/** Builds expressions of a wanted type from choices. Changing text alone would seldom give one that passes the type check. */
record PickedExpression(Picks picks, List<String> numbers, List<String> texts, List<String> records) {
    private static final Pattern HOLE = Pattern.compile("\\b[NSBDTMPRA]\\b(?!')");
    private static final int DEEPEST = 4;

    /** Fills each hole: a Number, String, Boolean, Date, Time, Moment, Period, Record's name, or Any value. */
    String fill(String form) {
        return fill(form, 0);
    }

    private String fill(String form, int depth) {
        return HOLE.matcher(form).replaceAll(hole -> {
            char type = hole.group().charAt(0);
            boolean isLeaf = type == 'R' || (type != 'A' && (depth >= DEEPEST || picks.below(2) == 0));
            return isLeaf ? picks.of(leaves(type)) : "(" + fill(picks.of(forms(type)), depth + 1) + ")";
        });
    }

    private List<String> leaves(char type) {
        return switch (type) {
            case 'N' -> numbers;
            case 'S' -> texts;
            case 'R' -> records;
            case 'B' -> List.of("true", "false", "null", "index > 1");
            case 'D' -> List.of("date(2024, 2, 29)", "date(1, 1, 1)", "date(9999, 12, 31)");
            case 'T' -> List.of("t", "r.t");
            case 'M' -> List.of("file.received", "date(1, 1, 1) + seconds(0)");
            default ->
                List.of("days(1)", "seconds(0.5)", "seconds(-9223372036854775808)", "seconds(9223372036854775807)");
        };
    }

    private static List<String> forms(char type) {
        String all = switch (type) {
            case 'N' -> """
                    N + N; N - N; N * N; N / N; N % N; -N; abs(N); ceil(N); floor(N); round(N, N); round(N / N, N); length(S);
                    year(D); day(M); P / P; if(B, N, N); coalesce(N, N); count(); count(R); count(R where B); sum(N); min(N);
                    sum(N where B); max(N where N = N); first(N where B and B); null; 0; 0.001; -1; 9223372036854775807""";
            case 'S' -> """
                    upper(S); lower(S); trim(S); substring(S, N, N); replace(S, S, S); join(S, A, A); join('-', A where B);
                    if(B, S, S); max(S); first(S where S = S); format(N, '#,##0.0'); format(P, 'h:mm:ss'); format(M, 'yy XXX');
                    format(D, 'EEE d MMM'); ''; null""";
            case 'B' -> """
                    N < N; N = N; S >= S; S != S; D < D; M = M; P > P; B and B; B or B; not(B); isIn(N, N, N); A = null;
                    matches(S, '[a-z]*'); first(B where B)""";
            case 'D' -> "date(M); date(N, N, N); D + days(floor(N)); if(B, D, D); min(D where B); d; r.d";
            case 'T' -> "T + P; T - P; max(T where B)";
            case 'M' -> "M + P; M - P; D + minutes(N); coalesce(M, M); max(M where B); dt; r.dt";
            case 'P' ->
                "P + P; P - P; P * N; P / N; -P; abs(P); M - M; D - D; T - T; days(N); seconds(N); sum(P where B); p; r.p";
            default -> "N; S; B; D; M; P; T";
        };
        return List.of(all.split(";\\s"));
    }
}
