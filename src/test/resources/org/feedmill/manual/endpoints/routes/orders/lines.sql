insert into lines (sku) values (:#sku)
