pogo-replay 2
recording rules=2 ticks=480 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=097af6a2733309ab inputs=93a8c69a34bba5a0 ode=bb85c73917633a6b
rules 2
# The impulse rider holds bounce_height within 5%.
level maps/yard.map
mode impulse
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

480
expect player.highest == 0.8 +- 0.04
expect events.bounce.default >= 5
expect player.ground_speed < 0.01
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
event 273 bounce default
event 301 mover_started mover:1
event 341 bounce default
event 409 bounce default
event 477 bounce default
event 480 mover_arrived mover:0
pose rider position 0:0,0,0 1:0,0,0 12:0,0,0.44 23:0,0,0.7 33:0,0,0.8 43:0,0,0.76 54:0,0,0.55 64:0,0,0.21 69:0,0,0 79:0,0,0.4
pose rider position 89:0,0,0.67 99:0,0,0.79 110:0,0,0.77 120:0,0,0.6 130:0,0,0.29 137:0,0,0 147:0,0,0.4 157:0,0,0.67 167:0,0,0.79
pose rider position 178:0,0,0.77 188:0,0,0.6 198:0,0,0.29 205:0,0,0 215:0,0,0.4 225:0,0,0.67 235:0,0,0.79 246:0,0,0.77 256:0,0,0.6
pose rider position 266:0,0,0.29 273:0,0,0 283:0,0,0.4 293:0,0,0.67 303:0,0,0.79 314:0,0,0.77 324:0,0,0.6 334:0,0,0.29 341:0,0,0
pose rider position 351:0,0,0.4 361:0,0,0.67 371:0,0,0.79 382:0,0,0.77 392:0,0,0.6 402:0,0,0.29 409:0,0,0 419:0,0,0.4 429:0,0,0.67
pose rider position 439:0,0,0.79 450:0,0,0.77 460:0,0,0.6 470:0,0,0.29 477:0,0,0 480:0,0,0.14
pose mover:0 offset 0:0,0,0 480:8,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 480:0,0,0.5
check all 0 UXdoHVr$F!rLac;?*!JAQj?dKMS;v?r/ujHyw-qoWwiTea@bPZLGvbg?W*a+;febi*/@$R.uQT-/kCUDk;!vlvVPAd-F-YCyTijdoAq!bu/ytsp?LLHP;Dl@
check all 40 p+/OP-l$nWjDsMhPlhOFa+C-xTZwP*nMLxj@-D/maoo-ak@obikPnZ&pctMgVR$!OPc&..pPjkgL*$FVF.SB&lDORIXGDTvEsv/IQdq/VHVX*DDG!gYmCIpl
check all 80 v$$ERLAE;&LpwSdFNXJQxD-T$xIugS-MBpvSmEGq+hreqXcS?*jw-ZocFyNvspsbaEN-PR*!fpM/jEMPYiWCya;AOcEzojuvgyBnEw@MzCdH/X!b*?./ZLKD
check all 120 I+pT+OdasGkes+AfmV?eYmON$/Re/XEEuLLEAWtz+EpSTWAVoX%HxTyXoWcMqqkXgjifsMswKm!YE!SCsr/jdHz&mZ&wkclcbBZUXPafPMm&tN?J/oJnJlWz
check all 160 mmy+i-EawXu+$MrWH?khg$;ZWYpDagHVn**TkBXIO%my$FtXWjinvENdHDSHbZ?*wy*PCK*cNXyeebDUEN$FzZVZYHmfucEvU/sknZihiMurv?&sYT/CLG&k
check all 200 QXGO/gadTRQHFDMuLKX.N.UcYC;cNWbkTJE%aJJZqz%&%&*$xYYj/wWV+o!Y*R&zQz?w.UZk$BG%w?tOLtB/;cFH$?TbUIo%iD;TuECKOcIia.-YwW&oUCVH
check all 240 v&tJ@tSKXNj;wo*SPQ@/Azv@zY&SHPhq*ts@k&XR+zqLpiR?a!T.ARfcz+Drb?ABDk@AKYIgJjpWYxpn*qqGEfkMhlVey-l%%j$@wESljIEUr;NCMyekI-DZ
check all 280 .-jXQ@LWdpYQuyysoOu+hXwkuVuOuzNezAUKE*O-/noojL@jTrE@tOTMrGZBjuu++ARJoospVPC%GoVW*py&TJL./VbAdIrvklSC+lHRMSKHUhrXwRAY-RZo
check all 320 FSo%!KBeSOIJewRa$OKnvkjk+a*;dIAheeBLrEkVPGA;jer..YVUb+xSLkiWnsf&/dvPDsbkMmXNSESWttz@YhgFF*qTjQIipxtqt.p+XIoBYlTukVId+XbA
check all 360 zLYGSdzFwhoJQppyXJiBPd$;mvQ@nbl-+FbaohR@RxgTWzcHnSDR@mFv;-HcvlEcEvVXE?mwDrJzrCxdsaY$MNeArr/Pg?D+SfIr!XTZvyYKGrNgdzA&Lo%&
check all 400 SSAqeQD@ZAEIZdjoplRDvDJnOjNkKMJsdzCKvJLvPiocN$!@pns$z;aoo?-+ysjUQ-w&zmXXjOesmw?$;/MW/nPKtPs.MTg!%vo/lGbIEePPSIqvdmgtTmts
check all 440 !+CBhhx%xjPqnuSicS!iWcbDJ%nf$wesD%tVYqn/!RA-MaS@!NPxS+miwZEeW$t%uY+z!FLFfnCWBLzGdzKPynSGJ*j.LREwDwXRofV/hlIrqpFBGWi.+*yY
check all 480 $y@
check input 0 q
check rider 0 zA/MrE@hv@j+Kxq$Iv?%i-fLwnoWgVpO-nKOapYTyzFSygXlxGwEPrT+mEySy!JauhkPD!ij*yRSAxpzGnls&i%JawPinhj;HElxEYSfTI*lD?XmLWST*vdV
check rider 120 mZRxOonYH;@YuHe?JVnqTqELTf/yS@eGK$AkTlPOZoX.jmKP.wSYeP&RY$+!fg*@jHh&yzMsGxgQcdPvgnhsqKTD!V;.+MoXzxEVx%uAo&PYKxP!.FTEIwjQ
check rider 240 KRAMkUIWZtgHEu;-hU%LZNFnYPQtTBJdMQWPMZ/*PC+e?1amsof/KXyLaIQlTSycXM@IkPeiCzg!mXrxqOE*?HmYM&Dyt@TSQBfw!ehagRAesOGIiCcrZiEW
check rider 360 AbncOzyXpKjc!iRqHziNHE!oAIAzNEV!CIU+kail%g@?a&FenzgVlH;cHI&cYJ+/ZN-d%@DB@MknOebi@tDLxu-Gze.wBR!SdCvYXEFCUViPeQuiJZOgx@iM
check rider 480 m
check timing 0 bvjUGaHJtJvEbS55qtXuiP&KBMApn55TmZilfpAV1Euz55vsyNZcgLxu+dm56CyAF/uXhUGUH55%RCgxDZjvn-F/55eipuqHi/nXwRw55@A*h
check grabber 0 A
check race 0 CF67L67/67v67.
check mover:0 0 FK478G
check mover:1 0 FK238GH59C
end e5a92d86b92da975
