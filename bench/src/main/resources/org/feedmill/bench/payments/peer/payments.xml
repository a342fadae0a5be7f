<?xml version="1.0" encoding="UTF-8"?>
<beanio xmlns="http://www.beanio.org/2012/03">
  <typeHandler name="isoDate" class="org.feedmill.bench.payments.peer.BeanIoPeer$IsoDateHandler"/>

  <template name="totals">
    <field name="number" length="7" setter="#1" type="long"/>
    <field name="payments" length="10" setter="#2" type="long"/>
    <field name="debits" length="18" setter="#3" type="long"/>
    <field name="credits" length="18" setter="#4" type="long"/>
  </template>

  <stream name="payments" format="fixedlength" mode="read">
    <parser class="org.feedmill.bench.payments.peer.WholeLineParserFactory"/>

    <record name="fileHeader" order="1" occurs="1" class="map">
      <field name="kind" length="1" rid="true" literal="H" ignore="true"/>
      <field name="created" length="8" typeHandler="isoDate"/>
      <field name="sender" length="30"/>
    </record>
    <group name="batch" order="2" occurs="1+">
      <record name="batchHeader" order="1" occurs="1" class="map">
        <field name="kind" length="1" rid="true" literal="B" ignore="true"/>
        <field name="number" length="7" type="long"/>
        <field name="originator" length="30"/>
      </record>
      <record name="payment" order="2" occurs="0+" class="org.feedmill.bench.payments.peer.Payment">
        <field name="kind" length="1" rid="true" literal="D" ignore="true"/>
        <field name="id" length="11" setter="#1" type="long"/>
        <field name="way" length="1" setter="#2"/>
        <field name="account" length="18" setter="#3"/>
        <field name="party" length="24" setter="#4"/>
        <field name="cents" length="11" setter="#5" type="long"/>
        <field name="currency" length="3" setter="#6"/>
        <field name="due" length="8" setter="#7" typeHandler="isoDate"/>
        <field name="purpose" length="3" setter="#8" type="int"/>
        <field name="reference" length="20" setter="#9" lazy="true"/>
      </record>
      <record name="batchTrailer" order="3" occurs="1" class="org.feedmill.bench.payments.peer.Trailer">
        <field name="kind" length="1" rid="true" literal="T" ignore="true"/>
        <include template="totals"/>
      </record>
    </group>
    <record name="fileTrailer" order="3" occurs="1" class="org.feedmill.bench.payments.peer.Trailer">
      <field name="kind" length="1" rid="true" literal="Z" ignore="true"/>
      <include template="totals"/>
    </record>
  </stream>
</beanio>
