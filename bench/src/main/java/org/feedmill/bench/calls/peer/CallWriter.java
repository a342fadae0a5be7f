package org.feedmill.bench.calls.peer;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.bench.peer.NdjsonFile;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/** Writes calls as NDJSON. */
final class CallWriter extends NdjsonFile<Call> {
    private static final SerializedString ID = new SerializedString("id");
    private static final SerializedString CALLER = new SerializedString("caller");
    private static final SerializedString CALLEE = new SerializedString("callee");
    private static final SerializedString AT = new SerializedString("at");
    private static final SerializedString SECONDS = new SerializedString("seconds");
    private static final SerializedString PRICE = new SerializedString("price");
    private static final SerializedString ROAMING = new SerializedString("roaming");
    private static final SerializedString PLAN = new SerializedString("plan");
    private static final SerializedString CITY = new SerializedString("city");
    private static final SerializedString NOTE = new SerializedString("note");

    CallWriter(Path file) throws IOException {
        super(file);
    }

    @Override
    protected void writeFields(Call call, JsonGenerator json) throws IOException {
        writeFieldsOf(call, json);
    }

    static void writeFieldsOf(Call call, JsonGenerator json) throws IOException {
        json.writeName(ID);
        json.writeNumber(call.id());
        json.writeName(CALLER);
        json.writeString(call.caller());
        json.writeName(CALLEE);
        json.writeString(call.callee());
        json.writeName(AT);
        json.writeString(call.at());
        json.writeName(SECONDS);
        json.writeNumber(call.seconds());
        json.writeName(PRICE);
        json.writeNumber(call.price());
        json.writeName(ROAMING);
        json.writeBoolean(call.roaming());
        json.writeName(PLAN);
        json.writeString(call.plan());
        json.writeName(CITY);
        json.writeString(call.city());
        json.writeName(NOTE);
        json.writeString(call.note());
    }
}
