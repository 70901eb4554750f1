pogo-replay 2
recording rules=2 ticks=420 finish=0 carrots=0 facing=0 marks=tuned
identity name=yard map=78090539e649def1 tuning=ac8ec022cf2013c9 inputs=69be8d5fb26d7c18 ode=bb85c73917633a6b
rules 2
# A planted rider goes up with a lift, which rests half a second at the top and comes back.
level maps/yard.map
mode custom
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
set grip 150
set upright_torque 30000

teleport 22,-12,0.6
420 plant
expect lift.offset.z == 2 at 270
expect player.z == 2.5 +- 0.01 at 270
expect lift.offset.z == 1 +- 0.001
expect player.z == 1.5 +- 0.01
expect player.planted
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 8 plant
event 240 mover_arrived mover:1
event 301 mover_started mover:1
pose rider position 0:0,0,0 1:22,-12,0.6 9:22,-12,0.58 242:22,-12,2.5 300:22,-12,2.5 420:22,-12,1.5
pose rider standing 0:0 7:0 8:1
pose mover:0 offset 0:0,0,0 420:7,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 420:0,0,1
check all 0 !AYyfzzoP$p*wmBngHDm+MdM+Zh%BASbTkDhR.L?SvD!$ip!OlvvZCSHCtKGzm$s@HfG?$HamGShUcU!VsRpy$hNt;e?Mjxqet%IoVtVmnzxYHK?cViGXl/T
check all 40 PCLw$XKwceWaGsWGiGdzzdsoj?AOFs-+M-VhS-dli+EwhPmaJRY*EdbckQEWVVVu?CrmkUx-eEsn+LJJxzspFUXQC;QMYpSiJb@bZ!pIirNK.WJrcedoSCIb
check all 80 J%rl+AlYm-Opkkd+.Ehl/xKjtYyHSjMlfEWxVXvEuO;W!XWEhOmXGgCQt;NLbpikK/Q!nms/ozXXzxJ;/$%ZAM;NQPnyGs$vNyeeTfvte@HSbqR+LrPVGn+W
check all 120 dba%UCByjRuhiwf!v&oHP+wj;ImAfBm%xKbG*CLzBEAB%;WbTaSTekmN@UTNYW-gKJH-gx?f/J$cM+!yY?;QoGutIt/Eirq+SikpwDi/&s?Xn-%GJEQGuDj.
check all 160 z?rdzrSwdLECKiLONw$oI.Rd&zUQXC?toYQV$;UxkLM&B;uK;&foNQ.;AwUA-y+B@-w*HnF-?M$rOfEFR-qA@Tz&!-ml.iSJjKCHLgvPyIVSQ@!UPp?TdZ?b
check all 200 igEhqmpQudFcE?dLnM$TPag+j$WSkexw.n;@K?lAyW@qy@A.SlLqblAwjGKaEYVOiITNB&Uzc.bUCQR?UguB*gSBmsQsoDQOyayNa*G-AnuZMWt%YyqMN!GD
check all 240 Lf/kStoZtu?LtGTZK%FneabRwTMXD$afT?Ai.M%KCFX?XQ$%OakmAUgvYylDNR@sQK;$a!&NOxcDZIrH$S;va-!pdcppkOGagwrxfHS/?@CA%tN%LgikC%B$
check all 280 lIq&gAU.!PapQFqYuztGhd-jpNxti+y&nRdXAhy+S&T-jNbwo?kUJUpdlmc@BMnB/@EXKM;-ue%V@FHdVcxSzKlmrJETpI%HJ&+ypOaA.dVLeGk-iutNg&ou
check all 320 dYJvOGbtEJAX-LkCDM%X/eLGtFtXC-AuC?NCLPGN?wDJjUwWKBRzNHrXl%-yL@iYTQtEeKEk*QbodnmxKlweE$?Xu$tANsFaQ@DVaaxnVHeX&kZa%N$QnMuw
check all 360 I!jr$;MAqooCUAVVB..Dnm-THlP+FuOO++?J%UAFC;@k@N?/nbWRK;o+xUUMk+qNcEAoHmE.TOHyznMclkmir.vBDmrKhC&LRfIAQmTrVCLbW!Jd.La*C/mD
check all 400 H;MhfXkW%&!cZ@Jw@EVMoEXpebhmeDSzFYB.Ho+DqIAz@iuoV*;o-UGoVv@W&mn
check input 0 qbM
check rider 0 mMImpV?Z?.CYicVT%WQISO/ZPE&@-oKjnGoe;z*tfqt/MVJqDGN@vkH@zACH*uNKoGd+ojyvID+YPlzPH!d/M;Td*EX$SG%*a+@%zWaV&YnUnLzLHaoTHL&s
check rider 120 FlNkXFnVBcPHNSxtytI&tBd$IZS%Nvkph1R$N$YofOiVuJqjJeRctjMTyapGxThjX@%YV+XHhoBADux@uT/!xgiOcp+zj;T-CIeWeh-BONL*?kvbUp;OhVx*
check rider 240 Ft59Mc%BKo%OhF;-w.KQPcXGQ$TmzRZtx!sergFSlWA@UsevutVymF.eopDYVY1GYTvRsw%1uEW$CiHF-Ct!R*/ZBoWBp+j$sEI@HKPZ-;s1EBUFhOF!DnzF
check rider 417 *ub.
check timing 0 b7aDltgojJGuWRcpvtTS$STQ;kQR+OKLkW@+;A*E;+BEKiybO1E;IvArumbIcQb$TOTN$NOL-RXnXb+X@s!T!H@RikmjpMq.wTODSyFAY;Gph&Fjaeos;AMw
check timing 126 Vcskfyb*cVWSXxhgeS-urDlWSOsGgcGoRxdj?J!B1ub!dHaVGST?A1hQPQyzFYu@MfGjwS;$sevxturDXZxc*lphCbf&cYPQt1f@VCd+WrGIUKPuZqly59?R
check timing 303 wxRHikGd;XfZGKk&cUXpj?1eQl$FJK$A&LEceqtVK%1Erg$PlWcBaFixb?kP*;OM!c$WDoC!.cGydgbOqe$ol!1.PbqXrSperHjp-!Rs*f-pO*lG+ml+&n
check grabber 0 A
check race 0 C
check mover:0 0 FK
check mover:1 0 FK238GH59C
end c15d8d100dabd86f
