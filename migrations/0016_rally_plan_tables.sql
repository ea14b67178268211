-- All of this is now in rally_plans.content.
DROP TABLE rally_seats;
DROP TABLE rally_absences;
DROP TABLE rally_plan_rallies;
ALTER TABLE rally_plans DROP COLUMN marches;
ALTER TABLE rally_plans DROP COLUMN model;
ALTER TABLE rally_plans DROP COLUMN stale;
