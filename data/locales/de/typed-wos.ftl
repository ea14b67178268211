typed-wos-infantry = infanterie, infanterist, infanteristen
typed-wos-lancers = lanzenträger, lanzentraeger, lanzen, lanzer
typed-wos-marksmen = schützen, schütze, schuetzen, scharfschützen, scharfschütze, bogenschützen
typed-wos-and = und, prozent
typed-wos-nobody = keine, keiner, niemand
typed-wos-tier = truppenstufe, stufe
typed-wos-crystal = feuerkristalle, feuerkristall
