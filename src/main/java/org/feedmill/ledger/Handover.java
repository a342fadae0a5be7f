package org.feedmill.ledger;

/**
 * The ledger's row on what one target gets of an import.
 *
 * @param phase the step that its delivery leads to: {@code SENT} for datasets, {@code PUBLISHED} for the rest
 * @param ticket names what a try may leave at the target
 * @param token tells later whether the commit took effect
 */
public record Handover(Step phase, String target, State state, String ticket, String token) {

    /** The names are stored. */
    public enum State {
        /** The target may have some of it, and nobody will commit that. */
        BEGUN,
        /** The commit may have been made. */
        PREPARED,
        /** And the target cannot tell. */
        DOUBTED,
        DONE
    }

    public static Handover begun(Step phase, String target, String ticket) {
        return new Handover(phase, target, State.BEGUN, ticket, "");
    }

    public Handover prepared(String newToken) {
        return new Handover(phase, target, State.PREPARED, ticket, newToken);
    }

    public Handover as(State newState) {
        return new Handover(phase, target, newState, ticket, token);
    }

    public boolean mayHaveDatasets() {
        return phase == Step.SENT && mayHaveArrived();
    }

    public boolean mayHaveArrived() {
        return state != State.BEGUN;
    }
}
