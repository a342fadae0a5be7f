# The stop_times.txt of a GTFS timetable. Its times are durations, since a trip may run past 24:00:00.
parser:
  decimalMark: "."
  columns:
    - {name: trip_id, required: true}
    - {name: arrival_time, type: duration, format: "h:mm:ss"}
    - {name: departure_time, type: duration, format: "h:mm:ss"}
    - {name: stop_id, required: true}
    - {name: stop_sequence, type: integer, required: true, min: 0}
    - {name: stop_headsign, optional: true}
    - {name: pickup_type, type: integer, optional: true, default: 0, min: 0, max: 3}
    - {name: drop_off_type, type: integer, optional: true, default: 0, min: 0, max: 3}
    - {name: shape_dist_traveled, type: decimal, optional: true, min: 0}
converter:
  - dataset: stop_times
