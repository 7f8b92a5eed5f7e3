-- JSON: a step of a fight as the table was shown it. Its dice are not ones that /roll could make, so `rolls` is empty.
ALTER TABLE rolls ADD COLUMN account TEXT;
