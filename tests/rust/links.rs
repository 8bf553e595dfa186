use eight_solver::internal::Link;

/// The link as it would be written again, then the keys that were refused.
fn reread(address: &str) -> (String, Vec<&'static str>) {
    let (link, problems) = Link::read(address);
    (Link::write(&link.values()).unwrap(), problems.into_iter().map(|(key, _)| key).collect())
}

/// Links are stored by users, so these must keep their meaning in every release.
#[test]
fn released_links_read_back_unchanged() {
    for link in [
        "board=23415x768",
        "board=2831647x5&goal=snail&moves=uuldr&at=2",
        "board=8672543x1&view=search&algorithm=astar&heuristic=linear-conflict&order=rldu&step=40&scale=far",
        "board=23415x768&view=search&algorithm=astar&goal-test=generated&duplicates=path&ties=newest&count-undo=1&depth-limit=0&weight=1.5&width=3",
        "board=23415x768&view=search&step=300&scale=map",
        "board=4,1,2/5,x,3&goal=1,2,3/x,4,5&challenge=1&present=1&lang=zh",
        "board=12345687x&view=why",
        "board=23415x768&view=learn&chapter=bfs&slide=3&example=123x46758",
        "board=23415x768&view=exercises&exercise=worksheet&sheet=1234567x8-8672543x1",
        "board=23415x768&view=exercises&algorithm=astar&exercise=worksheet&sheet-goal=1,2/3,x&sheet=1,2/x,3&question=tree&expansions=3",
        "board=23415x768&view=exercises&exercise=trace",
        "board=23415x768&view=search&figure=1",
    ] {
        assert_eq!(reread(&format!("#{link}")), (link.into(), vec![]));
    }
}

#[test]
fn links_survive_chat_apps() {
    for mangled in [
        "?board=2831647x5&goal=snail",
        "?board=12345678x&utm_source=chat#board=2831647x5&goal=snail",
        "#board=2831647x5&goal=snail).",
        "#board=2831647x5&goal=snail。",
        "#board=2831647x5&amp;goal=snail",
        "#board%3D2831647x5%26goal%3Dsnail",
        "#board%253D2831647x5%2526goal%253Dsnail",
        "#board=2831647x5&goal=snail?fbclid=abc&from=groupmessage",
        "#Board=2+8+3+1+6+4+7+X+5&GOAL=Snail&view=solve",
    ] {
        assert_eq!(reread(mangled), ("board=2831647x5&goal=snail".into(), vec![]), "{mangled}");
    }
    assert_eq!(reread("#board=4%2C1%2C2%2F5%2Cx%2C3,").0, "board=4,1,2/5,x,3");
    assert_eq!(reread("#board=12345678_").0, "board=12345678x");
}

#[test]
fn a_link_may_hold_a_plain_list_or_a_list_of_rows() {
    for board in [
        "2,8,3,1,6,4,7,0,5",
        "2-8-3-1-6-4-7-0-5",
        "283/164/7x5",
        "[2,8,3,1,6,4,7,0,5]",
        "[[2,8,3],[1,6,4],[7,0,5]]",
        "%5B%5B2%2C+8%2C+3%5D%2C+%5B1%2C+6%2C+4%5D%2C+%5B7%2C+0%2C+5%5D%5D",
        "2+8+3%0A1+6+4%0A7+0+5",
    ] {
        let links = [format!("#board={board}&goal=snail"), format!("#goal=snail&board={board}")];
        for link in links {
            assert_eq!(reread(&link), ("board=2831647x5&goal=snail".into(), vec![]), "{link}");
        }
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_is_kept() {
    assert_eq!(reread("#board=1&view=why"), ("board=23415x768&view=why".into(), vec!["board"]));
    assert_eq!(reread("#moves=r&at=1&goal=1,2/3,x").1, ["goal", "moves"]);
    assert_eq!(reread("#moves=u&at=2").1, ["at"]);
    assert_eq!(
        reread("#view=<b>&algorithm=x&step=-1&lang=fr&sheet=1,2/3,x").1,
        ["view", "algorithm", "step", "sheet", "lang"]
    );
    assert_eq!(
        reread(
            "#goal-test=late&duplicates=all&ties=1&count-undo=2&depth-limit=-1&weight=0.9&width=0"
        )
        .1,
        ["goal-test", "duplicates", "ties", "count-undo", "depth-limit", "weight", "width"]
    );
    assert_eq!(
        reread("#question=why&expansions=0&figure=2").1,
        ["question", "expansions", "figure"]
    );
    assert_eq!(reread("#chapter=10&slide=-1&example=123").1, ["chapter", "slide", "example"]);
    assert_eq!(reread(&format!("#moves={}", "ud".repeat(100_001))).1, ["link"]);
}

#[test]
fn any_large_step_is_the_end() {
    for step in ["4294967296", &"9".repeat(400)] {
        assert_eq!(
            reread(&format!("#step={step}")),
            ("board=23415x768&step=4294967295".into(), vec![])
        );
    }
}
