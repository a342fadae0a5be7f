parser:
  columns:
    - {name: id, type: integer}
    - {name: name}
    - {name: division}
    - {name: country}
output:
  format: xml
  shape: |
    <Users xmlns:f="urn:feedmill">
      <Division f:group="rows by division, country" name="{division}" country="{country}" size="{count(rows)}">
        <User f:each="rows" id="{id}">{name}</User>
      </Division>
    </Users>
