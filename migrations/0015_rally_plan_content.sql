-- Moves each plan's rallies, seats and absences into its document. No rally has version -1, so a stale plan stays so.
UPDATE rally_plans AS plans SET content = json_object(
    'made_at', changed_at,
    'marches', marches,
    'method', model,
    'absent', json((
        SELECT json_group_array(member_id) FROM rally_absences AS absences
        WHERE absences.guild_id = plans.guild_id AND absences.roster_id = plans.roster_id
    )),
    'teams', json((
        SELECT json_group_array(json_object(
            'phases', json_array(json_object(
                'rally', teams.rally_id,
                'version', CASE WHEN plans.stale THEN -1 ELSE 0 END,
                'joiners', json((
                    SELECT json_group_array(json_object('member', member_id, 'hero', hero) ORDER BY seats.position)
                    FROM rally_seats AS seats
                    WHERE (seats.guild_id, seats.roster_id, seats.rally_id) = (teams.guild_id, teams.roster_id, teams.rally_id)
                        AND NOT reserve
                ))
            )),
            'reserves', json((
                SELECT json_group_array(json_object('member', member_id, 'hero', hero) ORDER BY seats.position)
                FROM rally_seats AS seats
                WHERE (seats.guild_id, seats.roster_id, seats.rally_id) = (teams.guild_id, teams.roster_id, teams.rally_id)
                    AND reserve
            ))
        ) ORDER BY teams.position)
        FROM rally_plan_rallies AS teams
        WHERE teams.guild_id = plans.guild_id AND teams.roster_id = plans.roster_id
    ))
);
