pogo-replay 2
recording rules=2 ticks=312 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=16ac238658ee596f inputs=159941893027a6ca ode=bb85c73917633a6b
rules 2
# With the sun, a Power bounce reaches 2.5 m, after 0.5 s.
level maps/fair.map
mode solver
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

teleport 0,40,0
60 plant
1 grab plant pitch=-30
90 plant pitch=0
100 charge plant
61
expect player.z > 2.3
expect player.z < 2.7

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 1 plant
event 61 grab prop:2
event 252 bounce power meter=1
pose rider position 0:0,0,0 1:0,40,0 259:0,40,0 269:0,40,0.77 279:0,40,1.39 290:0,40,1.92 300:0,40,2.25 310:0,40,2.44 312:0,40,2.46
pose rider meter 0:0 151:0 248:1 251:1 252:0
pose rider spring 0:0 167:0.06 252:0.41 256:0.24 259:0
pose rider standing 0:0 1:1 251:1 252:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2 60:1.5,40,0.2 64:1.49,40,0.29 67:1.49,40,0.45 74:1.5,40,1.01 78:1.5,40,1.21 85:1.5,40,1.35
pose prop:2 position 107:1.5,40,1.4 159:1.5,40,1.4 252:1.5,40,1.38 256:1.5,40,1.48 263:1.5,40,1.83 279:1.5,40,2.8 289:1.5,40,3.28
pose prop:2 position 299:1.5,40,3.63 309:1.5,40,3.84 312:1.5,40,3.87
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:2 held 0:0 60:0 61:1
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 312:0.5225,0,0,0.8526
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 312:117
check all 0 +rpYiu-DiuV+ojzhPTpdl@UaJpFU?OuBmtkunJFUswEh!GbS&siWQYynq-/oH+TPVmrj*lYQBeGHwrQQeqhYfwzp*g*keyujaOWe$Cl&UCalmcnromR*jJ?v
check all 40 rzNlyTgWZBHemlK+b/QDyYatchaTzX/aCPcENL-*ssIvNsI@qm/Dl!JoD&/ctpUT*hUAwY?hFqe@wR+H-sIFSK/B?CwI-p;QcJNIOGrPJSM*PW.aScUM$ckp
check all 80 nmj;/GUK*nEnr$PaLvG;yvS?&XkMghQdj+et+;Jqo.sJPL/Cq?&%*b?W!AzoW/X-l?gEQ*gvxstOuXAirZbGN&U&td%%sWg?kGHJerjsNjWm*NE/$iDpjrm@
check all 120 XVPUBDH.zbh/$i.NjbfZ*xpTHRA-mAS*uTOrHn/mZLtNbsBtS.YmGfH.@$wBm&-Rh&ZrNxARMSu@XbUtKrpOa;qb?!BQe.KTqnhjsgeekGLZfjwI%z-qXw$O
check all 160 Fj-mulIpAJTPtXmXN.XHL;sMRwrPexO/pFmmSF@i@eHkzwgg-kicS%Q+pWtkrIinyjCUZgv-&HhpiXK*JQGEb&VnwVjnq&As;Ko-haOngWPOxx?kjCmz+-T.
check all 200 U;EfaifBKkkjiji!BMimOuZO/k+LUW%GJc-.Z.*Zou;RuiVSsfXdSHig/GqeSAC!qkbBtTq/zluIznKdyNUnHjq&WxS!su/+QnV-*.L&?i&mr?Jt/Dhk;?e*
check all 240 .z/TnYa/m!b&QEyBQJDfAfKta?I*uY&D*gQpq@rQTSnX/yBtrTlVAGlZiNL?EW/$krzFfAV.R/@uVJsg&iawAQFgfG%.RhiMfvLRQ$+w?E+fIoswaQzuOh&!
check all 280 OLKtW?XWtmmDULuruCzRrV-cCRw*wacvrkXnWG+.o%@FOKXdrrfocYd&khUyuMhWUwqoQj%lfwB?QjJMzGU?rDaQWOv?jv?LgkG
check input 0 qbM58;M89Ip98q
check rider 0 dlyaC!ftTXiBCzEqLcyZ.eIfnjJ!%Set!rjHkm.@edjTEOas@kFLGVkZYwNBfciYybxOIqi1Tx&vE/ydUNtoAFlU+W;e-?HkhtLC?O%TgybIBV$u@xZ*AHhH
check rider 120 /Otj&gjxS!wov.vCd!qQmbPhY;%upDYavHvKN-mO.%BKFMfv.budQqx+yl!/aOBZKhGJRQwibCLk-lv&uabA/yeACS+X/VskMDx-@eor1SiTSIa&Wvq!XWm;
check rider 240 +LoGSlj&HqvEH.Fe+DQfrTlu.EbfB%vmke+Yzb.p1MaF@qwj%paGdjEVi@.q*BJv&dRY1KLzO
check timing 0 bTavUjKN?LfcJhQI!tnqCSiG!*dl$QlsSa+jQ?.%$NURujeyHbobozbBrfyAMSkJns.XmA$uKeZIaWagmpslYkInzM1uYfNFa-CgaI@nr$YArdLEH&T1qdKS
check timing 120 kQHSDudZCdRT?lzbWx&yhux%jZ;ic+lKPv+JQuyeak$OX&jpd;uFCiGuNiaT&juEbLDnaoQWAG!*thZlLm&MBgyJazgrETuyOfTOLFLU*H$Lg%S!rOziJ;1O
check timing 240 GE1mupv$Zy1en
check grabber 0 A60k%aiF/dNRqkmM$DLySproS@CXGePd&1ImWMYt1Kpl?RlKQAEsT1BzNmCjI-@vULoaK-azfUtD$J+EBMhIyucK!+!YOpa@R$g;mwh$Y/FVDBN1Wh*nbxJL
check grabber 178 iq/YGJ%ep+f&xCcg&-fY%@Om!nP.ztdR;yDJmjpgs!-QP&.c$OWgUA+AOcfCrYla;AWHEkQZFWN$?aNZgZigYcFJhNp!.sclrWzE!H1Q-?Ofo-/mxZ+vGyzq
check grabber 298 ;H!rOrCl%?N-dPn
check race 0 CO
check mover:0 0 l
check mover:1 0 F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.50sRyCdNCk&@$D@ZHU?xpPmaMFRGLzfH$cWh!EvGIW$cvSN.!nToKm-XyhzF.PpojBwRkql/iYvnQeo!+M-gh?@/T?sZFYWFMBfp&$eMnC&vL
check prop:2 168 R.hbM!SPR.bPD/jNrnBgtp$A+;Nm$!t.RF+etbZvlMOTr*qtz1txrp?xNzWg-AYSaS+;vhP.L&JiDAlMoj%@-anyMGMJRBOAwJFDMbw*CjMEYxf/GIxrjbjD
check prop:2 288 .VwRT$RUbaRcqMhtkCnLS+v1n
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end 5aaa943619ee87f2
